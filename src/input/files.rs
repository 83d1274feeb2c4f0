//! The one way to files: the library asks a [`Files`] for bytes, and never the disk.

use std::collections::HashMap;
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
}

/// Reads a whole file, refusing one of more than `limit` bytes.
pub(crate) fn read_bytes(files: &dyn Files, path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = path.display().to_string();
    if files.size(path).is_some_and(|size| size > limit) {
        return Err(too_large(&name, limit));
    }
    let mut bytes = Vec::new();
    let read = files.open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| unreadable(&name, &cause))? as u64 > limit {
        return Err(too_large(&name, limit));
    }
    Ok(bytes)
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
