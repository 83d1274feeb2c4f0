//! Linesweeper and Algebraic Linesweeper. They share one puzzle type and one solver, to which a
//! number is a letter whose value is known.

mod board;
mod counter;
mod draw;
mod edit;
mod encrypt;
mod explain;
mod faults;
mod generate;
mod grounds;
mod info;
mod ladder;
mod lettered;
mod marks;
mod moves;
mod puzzle;
mod read;
mod rules;
mod sketch;
mod spelling;
mod survey;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod threading;
mod values;
mod ways;
mod wording;

use board::LoopBoard;
pub(super) use info::Kind;
use moves::Move;
use puzzle::{Clue, LoopPuzzle};

use super::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules, TypedGrid, TypedPuzzle};
use crate::base::Result;
use crate::input::{Fields, TypedLine};
use crate::solve::Solution;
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
        Ok(Box::new(LoopPuzzle::read_object(*self, fields)?))
    }

    fn read_solution(&self, clues: &dyn Clues, fields: &Fields<'_>) -> Option<Result<Solution>> {
        clues.downcast::<LoopPuzzle>()?.read_solution(fields)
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

impl GridReader for Kind {
    fn has_row(&self, line: &TypedLine) -> bool {
        self.has_typed_row(line)
    }

    /// Only a loop is drawn with round corners.
    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        let has_letters = grid.lines.iter().any(|line| line.text().contains(char::is_alphabetic));
        has_letters == (*self == Self::Lettered)
            && grid.lines.iter().any(|line| line.text().contains('╭'))
            && !grid.lines.iter().any(|line| line.text().contains(['┬', '┼']))
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        LoopPuzzle::read_grid(*self, grid)
    }
}
