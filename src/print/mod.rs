//! From chosen puzzles to the bytes of a book's files.

mod export;
mod keys;

use std::path::{Path, PathBuf};

pub(crate) use export::{ImageFormat, export};
pub(crate) use keys::{KEYS, schema};

use crate::error::{Error, Result};
use crate::input::{Fields, Place};
use crate::puzzle::Puzzle;

pub(crate) struct Design {
    title: Option<String>,
}

impl Design {
    pub fn read(fields: &Fields<'_>, _folder: &Path, _inputs: &mut Vec<PathBuf>) -> Result<Self> {
        Ok(Self { title: fields.text("title")? })
    }

    pub fn check_text(&self, _text: &str) -> Result<()> {
        Ok(())
    }

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }
}

pub(crate) struct Chapter<'a> {
    pub title: Option<&'a str>,
    pub per_page: Option<usize>,
    pub puzzles: &'a [Puzzle],
    pub place: &'a Place,
}

pub(crate) struct Placement {
    pub page: usize,
    pub solution_page: Option<usize>,
}

pub(crate) struct Printed {
    pub pages: usize,
    pub placements: Vec<Placement>,
    pub interior: Vec<u8>,
    pub solutions: Option<Vec<u8>>,
    pub booklet: Option<Vec<u8>>,
    pub cover: Option<Vec<u8>>,
    pub warnings: Vec<String>,
}

pub(crate) fn typeset(_design: &Design, _chapters: &[Chapter<'_>]) -> Result<Printed> {
    Err(Error::unmet("pages cannot be laid out yet"))
}
