//! A silhouette whose outline is a puzzle's loop.

use crate::error::Result;
use crate::input::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub name: String,
    /// Rows of `#` and `.`, of equal length.
    pub rows: Vec<String>,
}

impl Picture {
    /// The built-in pictures: each name, and its file.
    pub const BUILT_IN: &[(&str, &str)] = &[];

    /// Reads a text file drawn with `#` and `.`.
    pub fn read(name: &str, source: &Source) -> Result<Self> {
        let rows = source.lines().map(|(line, _)| line.to_owned()).collect();
        Ok(Self { name: name.to_owned(), rows })
    }
}
