//! Calcudoku: a Latin square whose cages each make a target by one operation.

mod board;
mod cage;
mod combinations;
mod counter;
mod draw;
mod edit;
mod effort;
mod explain;
mod generate;
mod info;
mod keen;
mod ladder;
mod lanes;
mod marks;
mod moves;
mod notes;
mod puzzle;
mod read;
mod rules;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod typed;
mod watch;
mod wording;

use self::info::INFO;
use self::ladder::LADDER;
use super::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules, TypedGrid, TypedPuzzle};
use crate::base::Result;
use crate::input::Fields;
use crate::solve::ladder::{Technique, techniques};
use crate::text::Strings;

pub(super) struct Calcudoku;

impl Genre for Calcudoku {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        techniques(LADDER)
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::LESSONS
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::puzzle(fields)?))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(keen::read(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        Ok(Box::new(generate::plan(request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Calcudoku {
    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        typed::read(grid)
    }
}
