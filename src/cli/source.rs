//! Puzzle files as commands name them.

use std::io::{self, Read};
use std::path::Path;

use crate::{Disk, Files};

/// Where to find the file at `path`, which for `-` is standard input.
pub(super) fn locate(path: &Path) -> (&Path, &'static dyn Files) {
    match path == Path::new("-") {
        true => (Path::new("standard input"), &StandardInput),
        false => (path, &Disk),
    }
}

struct StandardInput;

impl Files for StandardInput {
    fn open(&self, _: &Path) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(io::stdin().lock()))
    }

    fn size(&self, _: &Path) -> Option<u64> {
        None
    }
}
