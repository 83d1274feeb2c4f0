//! Killer Sudoku: a Sudoku whose cages have different digits that add up to their sums.

mod board;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod moves;
mod puzzle;
mod read;
mod rules;
mod shape;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use self::info::INFO;
use super::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules, TypedGrid, TypedPuzzle};
use crate::base::Result;
use crate::input::Fields;
use crate::solve::ladder::{Technique, techniques};
use crate::text::Strings;

pub(super) struct Killer;

impl Genre for Killer {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        techniques(ladder::LADDER)
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::LESSONS
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::object(fields)?))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(read::solo_id(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        Ok(Box::new(generate::plan(request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Killer {
    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        read::is_evident(grid)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        read::typed(grid).map(TypedPuzzle::unsolved)
    }
}
