//! Keeps two builds from working on one output at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::{folder_of, unwritable};
use crate::Result;

/// A locked file beside a book's record. The system lifts the lock if the build is killed.
pub(super) struct Claim {
    file: File,
    path: PathBuf,
    /// The folders that were made for it, innermost first.
    new_folders: Vec<PathBuf>,
}

impl Claim {
    /// Waits until no other build has `record`, calling `on_wait` if one has. It fails if the
    /// folder cannot be written, which is better known before the work.
    pub fn new(record: &Path, on_wait: &dyn Fn()) -> Result<Self> {
        Self::take(record, on_wait).map_err(|cause| unwritable(record, &cause))
    }

    fn take(record: &Path, on_wait: &dyn Fn()) -> io::Result<Self> {
        let (folder, path) = (folder_of(record), record.with_extension("lock"));
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        let new_folders = missing.map(Path::to_owned).collect();
        loop {
            fs::create_dir_all(folder)?;
            let file = File::options().append(true).create(true).open(&path)?;
            // A file system that has no locks is no reason to refuse a book.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                on_wait();
                file.lock()?;
            }
            let length = file.metadata()?.len();
            if length == 0 {
                return Ok(Self { file, path, new_folders });
            } else if path.metadata().is_ok_and(|there| there.len() == length) {
                return Err(io::Error::other(format!("{} is in the way", path.display())));
            }
        }
    }
}

impl Drop for Claim {
    /// A build that is waiting has the removed file open. The mark tells it to make a new one.
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path).and_then(|()| self.file.write_all(b"done"));
        // Only empty folders can be removed, so these go only if the build has failed.
        let _ = self.new_folders.iter().try_for_each(fs::remove_dir);
    }
}
