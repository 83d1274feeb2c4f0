//! The genres. Each is a folder and one entry in [`all`]; nothing outside this module names one.

mod calcudoku;
mod clues;
mod genre;
mod hanen;
mod kakuro;
mod loops;
mod options;
mod request;
mod sudoku;
#[cfg(test)]
mod testing;

pub(crate) use clues::{Aid, Clues, ExtraClue, Footprint, Rules, View};
pub(crate) use genre::{Candidate, Genre, GenreInfo, Maker, Sizes};
pub(crate) use options::{Choice, OptionKind, OptionSpec, OptionValue, Options};
pub(crate) use request::Request;

use crate::error::Result;
use crate::input::names;

pub(crate) fn all() -> impl Iterator<Item = &'static dyn Genre> {
    [loops::GENRES, calcudoku::GENRES, hanen::GENRES, sudoku::GENRES, kakuro::GENRES]
        .into_iter()
        .flatten()
        .copied()
}

/// The genre with this name or alias, however it is capitalised or separated.
pub(crate) fn named(typed: &str) -> Result<&'static dyn Genre> {
    let found = all().find(|genre| {
        let info = genre.info();
        info.aliases.iter().chain([&info.name]).any(|name| names::same(typed, name))
    });
    found.ok_or_else(|| {
        let known: Vec<&str> = all().map(|genre| genre.info().name).collect();
        names::unknown("genre", typed, &known)
    })
}
