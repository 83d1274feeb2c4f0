//! Slitherlink: one closed loop along the grid's lines, of which each clue counts its cell's sides.

mod board;
mod counter;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod lattice;
mod links;
mod moves;
mod outline;
mod puzzle;
mod read;
mod rules;
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use self::info::INFO;
use self::puzzle::SlitherPuzzle;
use super::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules, TypedGrid, TypedPuzzle};
use crate::base::Result;
use crate::input::{Fields, TypedLine};
use crate::solve::Solution;
use crate::solve::ladder::{Technique, techniques};
use crate::text::Strings;

pub(super) struct Slitherlink;

impl Genre for Slitherlink {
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

    fn read_solution(&self, clues: &dyn Clues, fields: &Fields<'_>) -> Option<Result<Solution>> {
        Some(read::solution(fields.get("solution")?, clues.size()))
    }

    fn line_formats(&self) -> Vec<&'static str> {
        INFO.line_format.into_iter().chain([links::LOOPY]).collect()
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        let read = links::read_address(line).or_else(|| links::read_loopy(line))?;
        Some(read.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        generate::plan(request)
    }

    fn alternatives(&self, request: &Request) -> Vec<Request> {
        generate::alternatives(request)
    }

    fn rules(&self, _puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(strings)
    }
}

impl GridReader for Slitherlink {
    fn has_row(&self, line: &TypedLine) -> bool {
        line.marks.iter().all(|&mark| SlitherPuzzle::read_mark(mark).is_some())
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        read::typed(grid)
    }
}
