//! Linesweeper and Algebraic Linesweeper. They share one puzzle type and one solver, to which a
//! number is a letter whose value is known.

mod board;
mod counter;
mod draw;
mod edit;
mod explain;
mod faults;
mod generate;
mod grounds;
mod info;
mod ladder;
mod lattice;
mod marks;
mod moves;
mod puzzle;
mod read;
mod rules;
mod survey;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod values;
mod ways;
mod wording;

use board::LoopBoard;
pub(super) use info::Kind;
use moves::Move;
use puzzle::{Clue, LoopPuzzle};

use super::{Clues, Genre, GenreInfo, Maker, Request, Rules};
use crate::base::Result;
use crate::input::Fields;
use crate::solve::ladder::{Technique, techniques};
use crate::text::Strings;

impl Genre for Kind {
    fn info(&self) -> &'static GenreInfo {
        Kind::info(*self)
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        techniques(ladder::rungs(*self))
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::lessons(*self)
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
