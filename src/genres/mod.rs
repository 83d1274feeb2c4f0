//! The genres. Each is a folder and one entry in [`ALL`]; nothing outside this module names one.

mod blank_runs;
mod cages;
mod calcudoku;
mod clues;
mod completion;
#[cfg(test)]
mod conformance;
mod diagram;
mod futoshiki;
mod genre;
mod given_digits;
mod hanen;
mod info;
mod jigsaw;
mod kakuro;
mod killer;
mod loops;
mod maker;
pub(crate) mod message;
mod nonogram;
mod options;
mod pitched;
mod puzzlink;
mod request;
mod rules;
mod setting;
mod shortfall;
mod slitherlink;
mod solo;
mod stated;
mod sudoku;
#[cfg(test)]
mod testing;
pub(crate) mod themes;
mod typed;

pub(crate) use clues::{Aid, Clues, ExtraClue, Footprint, Redrawn, View};
pub(crate) use clues::{Drawable, Editable, Identified, Provable, Solvable, Writable};
pub(crate) use clues::{Encrypted, Encryption, LetterCells, Lettered};
pub(crate) use completion::Completion;
pub(crate) use diagram::Diagram;
pub(crate) use genre::Genre;
pub(crate) use info::{GenreInfo, Sizes};
pub(crate) use maker::{Candidate, Maker};
pub(crate) use options::{Choice, OptionKind, OptionSpec, OptionValue, Options};
pub(crate) use puzzlink::Address;
pub(crate) use request::Request;
pub(crate) use rules::{Rule, Rules, Topic};
pub(crate) use setting::{Choices, Setting};
pub(crate) use shortfall::{Shortfall, side_by_side, where_they_differ};
pub(crate) use typed::{GridReader, TypedGrid, TypedPuzzle, lacking};

use crate::base::Result;
use crate::input::names;

static ALL: &[&dyn Genre] = &[
    &loops::Kind::Plain,
    &loops::Kind::Lettered,
    &calcudoku::Calcudoku,
    &hanen::Hanen,
    &sudoku::Sudoku,
    &kakuro::Kakuro,
    &jigsaw::Jigsaw,
    &futoshiki::Futoshiki,
    &slitherlink::Slitherlink,
    &nonogram::Nonogram,
    &killer::Killer,
];

pub(crate) fn all() -> impl Iterator<Item = &'static dyn Genre> {
    ALL.iter().copied()
}

/// The genre that `info` describes.
pub(crate) fn of(info: &GenreInfo) -> &'static dyn Genre {
    all().find(|genre| genre.info().name == info.name).expect("every genre is registered")
}

pub(crate) fn names() -> Vec<&'static str> {
    all().map(|genre| genre.info().name).collect()
}

/// Every genre's options, each name once.
pub(crate) fn options() -> Vec<&'static OptionSpec> {
    let mut seen = std::collections::HashSet::new();
    all().flat_map(|genre| genre.info().options).filter(|option| seen.insert(option.name)).collect()
}

/// The genre with this name or alias, however it is capitalised or separated.
pub(crate) fn named(typed: &str) -> Result<&'static dyn Genre> {
    let found = all().find(|genre| {
        let info = genre.info();
        info.aliases.iter().chain([&info.name]).any(|name| names::same(typed, name))
    });
    found.ok_or_else(|| names::unknown("genre", typed, &names()))
}
