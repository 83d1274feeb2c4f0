//! A puzzle on one line, in the form that its genre has for that.

use crate::base::{Code, Error, Place, Result};
use crate::genres;
use crate::puzzle::{Entry, Labels};

pub(super) fn require_line(line: &str, place: &Place) -> Result<Entry> {
    read_line(line, place).unwrap_or_else(|| Err(not_a_puzzle(place)))
}

pub(super) fn read_line(line: &str, place: &Place) -> Option<Result<Entry>> {
    let clues = genres::all().find_map(|genre| genre.read_line(line))?;
    let entry = |clues: Box<dyn genres::Clues>| Entry {
        clues: clues.into(),
        labels: Labels::default(),
        place: place.clone(),
        duplicate_of: None,
    };
    Some(clues.map(entry).map_err(|error| error.at(place)))
}

pub(super) fn not_a_puzzle(place: &Place) -> Error {
    Error::input(Code::NotAPuzzle, "this is not a puzzle")
        .help("a puzzle file holds JSON or YAML objects with a `genre`, Keen game IDs, or Sudokus of 16, 36 or 81 cells on one line each")
        .at(place)
}
