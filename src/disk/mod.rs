//! The disk as a source of files. Nothing before this folder knows that there is one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::base::Result;
use crate::input::Files;
use crate::spec::Spec;

/// The files of this computer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn size(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().filter(|about| about.is_file()).map(|about| about.len())
    }

    fn list(&self, folder: &Path) -> Option<Vec<String>> {
        let entries = Path::new(".").join(folder).read_dir().ok()?;
        Some(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    /// Follows links and `..` as far as the path exists, and the rest of it by name.
    fn canonical(&self, path: &Path) -> PathBuf {
        let mut whole = PathBuf::new();
        for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
            if part == Component::ParentDir {
                whole.pop();
            } else {
                whole.push(part);
                whole = whole.canonicalize().unwrap_or(whole);
            }
        }
        whole
    }
}

impl Spec {
    /// Reads a spec from a file on disk. Paths in it are relative to the file's folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(path.as_ref(), Arc::new(Disk))
    }

    /// Reads a spec from text. Paths in it are on disk, relative to the current folder.
    pub fn parse(yaml: &str) -> Result<Self> {
        Self::of_text(yaml, Arc::new(Disk))
    }
}
