//! A puzzle file, in whichever form it is.

use std::path::Path;

use super::json::{is_meant_as_json, json_values, read_json};
use super::lines::{read_line, require_line};
use super::yaml::read_yaml;
use crate::base::{Code, Diagnostic, Error, Result, Source, limits};
use crate::input::{Files, Resolver};
use crate::puzzle::Entry;

/// The puzzles of a record or a puzzle file, not yet checked.
#[non_exhaustive]
pub struct PuzzleFile {
    /// In the file's order.
    pub entries: Vec<Entry>,
    /// What reading it gave reason to say.
    pub warnings: Vec<Diagnostic>,
}

impl PuzzleFile {
    /// Reads the file at `path` among `files`.
    pub fn read(path: &Path, files: &dyn Files) -> Result<Self> {
        let mut resolver = Resolver::new(files);
        let entries = read(&resolver.text_at(path, limits::PUZZLE_FILE_BYTES)?)?;
        Ok(Self { entries, warnings: resolver.warnings })
    }
}

pub(crate) fn read(source: &Source) -> Result<Vec<Entry>> {
    // YAML has comments of its own, and a Kakuro's rows look like them, so it gets the whole file.
    let bare = source.without_comments();
    let text = bare.text().trim_start();
    let entries = if text.starts_with(['{', '[']) {
        match json_values(&bare) {
            Ok(values) => read_json(&bare, &values)?,
            Err(error) if is_meant_as_json(text) => return Err(error),
            Err(_) => read_yaml(source)?,
        }
    } else if bare.lines().next().is_some_and(|(line, at)| read_line(line, &at).is_some()) {
        bare.lines().map(|(line, place)| require_line(line, &place)).collect::<Result<_>>()?
    } else {
        read_yaml(source)?
    };
    if entries.is_empty() {
        return Err(Error::input(
            Code::EmptyFile,
            format!("{} has no puzzles in it", source.name()),
        ));
    }
    Ok(entries)
}
