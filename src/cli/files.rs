//! Writing files so that each is either its old self or its new self, whatever goes wrong.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::base::{Code, Error, Result};
use crate::{Disk, Files};

/// A file written in full beside its destination. Dropping it removes it.
pub(super) struct Staged {
    temporary: TempPath,
    path: PathBuf,
}

impl Staged {
    /// Writes `bytes` to disk, creating missing folders, but does not touch `path` yet.
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self> {
        refuse_folder(path)?;
        let temporary = write_beside(path, bytes).map_err(|cause| unwritable(path, &cause))?;
        Ok(Self { temporary, path: path.to_owned() })
    }

    pub fn commit(self) -> Result<()> {
        self.temporary.persist(&self.path).map_err(|cause| unwritable(&self.path, &cause.error))
    }

    /// Like [`Self::commit`], but fails rather than replace a file.
    pub fn commit_new(self) -> Result<()> {
        let result = self.temporary.persist_noclobber(&self.path);
        result.map_err(|cause| unwritable(&self.path, &cause.error))
    }
}

pub(super) fn refuse_folder(path: &Path) -> Result<()> {
    match path.is_dir() {
        true => Err(unwritable(path, &io::Error::other("a folder has that name"))),
        false => Ok(()),
    }
}

fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(".puzzlebook-").suffix(".tmp");
    // A temporary file is private by default; this one should end up like any other.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    Ok(file.into_temp_path())
}

pub(super) fn unwritable(path: &Path, cause: &io::Error) -> Error {
    Error::input(Code::Unwritable, format!("cannot write {}: {cause}", path.display()))
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn refuse_overwriting(output: &Path, inputs: &[PathBuf]) -> Result<()> {
    match inputs.iter().find(|input| Disk.canonical(input) == Disk.canonical(output)) {
        Some(input) => Err(Error::input(
            Code::WouldOverwrite,
            format!("the output would overwrite {}, which is an input", input.display()),
        )
        .help("choose another name with -o")),
        None => Ok(()),
    }
}
