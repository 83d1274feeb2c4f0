//! The one way to files: the library asks a [`Files`] for bytes, and never the disk.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::base::{Code, Error, Result};

/// Where a spec and the files that it names come from: [`Disk`](crate::Disk), a map from paths to
/// bytes, or anything else.
pub trait Files: Send + Sync {
    /// The contents of the file at `path`.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>>;

    /// Its length in bytes; `None` unless there is an ordinary file at `path`.
    fn size(&self, path: &Path) -> Option<u64>;

    /// The names in `folder`, where the empty path is the current one; `None` unless it is a folder.
    fn list(&self, _folder: &Path) -> Option<Vec<String>> {
        None
    }

    /// The same path for all that lead to one file, or would once it is written.
    fn canonical(&self, path: &Path) -> PathBuf {
        let mut plain = PathBuf::new();
        for part in path.components() {
            match part {
                Component::CurDir => {}
                Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
                _ => plain.push(part),
            }
        }
        plain
    }
}

/// Files in memory, under paths without `.` and `..`.
impl Files for HashMap<PathBuf, Vec<u8>> {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let bytes = self.get(&self.canonical(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(&bytes[..]))
    }

    fn size(&self, path: &Path) -> Option<u64> {
        self.get(&self.canonical(path)).map(|bytes| bytes.len() as u64)
    }

    fn list(&self, folder: &Path) -> Option<Vec<String>> {
        let folder = self.canonical(folder);
        let names = self.keys().filter_map(|path| path.strip_prefix(&folder).ok()?.iter().next());
        let names: BTreeSet<String> =
            names.map(|name| name.to_string_lossy().into_owned()).collect();
        (!names.is_empty()).then(|| names.into_iter().collect())
    }
}

/// An open file that may have no more than `limit` bytes.
pub(super) struct Limited<'a> {
    name: String,
    reader: io::Take<Box<dyn Read + 'a>>,
    size: u64,
    limit: u64,
}

impl<'a> Limited<'a> {
    pub fn open(files: &'a dyn Files, path: &Path, limit: u64) -> Result<Self> {
        let (name, size) = (path.display().to_string(), files.size(path).unwrap_or(0));
        if size > limit {
            return Err(too_large(&name, limit));
        }
        let reader = files.open(path).map_err(|cause| unreadable(&name, &cause))?.take(limit + 1);
        Ok(Self { name, reader, size, limit })
    }

    /// Adds up to `most` bytes to `bytes`, and says whether the file has ended.
    pub fn read(&mut self, most: u64, bytes: &mut Vec<u8>) -> Result<bool> {
        // Growing by doubling would take up to twice the file's size.
        bytes.reserve_exact(most.min(self.size) as usize);
        let read = self.reader.by_ref().take(most).read_to_end(bytes);
        let read = read.map_err(|cause| unreadable(&self.name, &cause))?;
        if self.reader.limit() == 0 {
            return Err(too_large(&self.name, self.limit));
        }
        Ok((read as u64) < most)
    }
}

fn unreadable(name: &str, cause: &io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::NotFound => {
            Error::input(Code::Unreadable, format!("cannot read {name}: no such file"))
                .help("check the name; a path inside a file is relative to that file's folder")
        }
        _ => Error::input(Code::Unreadable, format!("cannot read {name}: {cause}")),
    }
}

pub(crate) fn too_large(name: &str, limit: u64) -> Error {
    Error::input(Code::OverLimit, format!("{name} is larger than the limit of {} MiB", limit >> 20))
}
