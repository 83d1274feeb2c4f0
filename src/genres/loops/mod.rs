//! Linesweeper and Algebraic Linesweeper. They share one puzzle type and one solver, to which a
//! number is a letter whose value is known.

mod board;
mod counter;
mod draw;
mod generate;
mod lattice;
mod moves;
mod puzzle;
mod rules;
mod sheet;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod values;

use board::LoopBoard;
use moves::Move;
use puzzle::{Clue, LoopPuzzle};

use super::{Clues, Genre, GenreInfo, Maker, Request, Rules, Sizes};
use crate::base::Result;
use crate::input::Fields;
use crate::solve::ladder::{self, Technique};
use crate::text::Strings;

static PLAIN: GenreInfo = GenreInfo {
    name: "linesweeper",
    aliases: &[],
    sizes: Sizes::Rectangles(4, 20),
    options: generate::PLAIN_OPTIONS,
    clue_keys: &["rows"],
    line_format: None,
    takes_words: false,
    takes_pictures: true,
};

static LETTERED: GenreInfo = GenreInfo {
    name: "algebraic-linesweeper",
    aliases: &["algebraic"],
    sizes: Sizes::Rectangles(4, 12),
    options: generate::LETTERED_OPTIONS,
    clue_keys: &["rows"],
    line_format: None,
    takes_words: true,
    takes_pictures: true,
};

/// The two genres: clues are numbers in one, and letters in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Lettered,
}

impl Kind {
    fn of(genre: &GenreInfo) -> Self {
        if genre.name == LETTERED.name { Self::Lettered } else { Self::Plain }
    }

    fn genre(self) -> &'static dyn Genre {
        match self {
            Self::Plain => &Self::Plain,
            Self::Lettered => &Self::Lettered,
        }
    }
}

impl Genre for Kind {
    fn info(&self) -> &'static GenreInfo {
        match self {
            Self::Plain => &PLAIN,
            Self::Lettered => &LETTERED,
        }
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        ladder::techniques(techniques::ladder(*self))
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(LoopPuzzle::read(*self, fields.require("rows")?)?))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        generate::plan(request)
    }

    fn alternatives(&self, request: &Request) -> Vec<Request> {
        generate::alternatives(request)
    }

    fn rules(&self, _puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(*self, strings)
    }
}
