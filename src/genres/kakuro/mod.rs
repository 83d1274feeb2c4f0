//! Kakuro: fill the white cells with 1 to 9, so that each run has different digits and its sum.

mod address;
mod board;
mod counter;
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
mod techniques;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod typed;
mod wording;

use self::info::INFO;
use crate::base::Result;
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle, puzzlink};
use crate::input::{Fields, TypedLine};
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(super) struct Kakuro;

impl Genre for Kakuro {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        crate::solve::ladder::techniques(ladder::LADDER)
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::LESSONS
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::puzzle(fields)?))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(address::read(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn line_formats(&self) -> Vec<&'static str> {
        vec![puzzlink::FORMAT]
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        Ok(Box::new(generate::Generator::plan(request)?))
    }

    fn rules(&self, _: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(strings)
    }
}

impl GridReader for Kakuro {
    fn has_row(&self, line: &TypedLine) -> bool {
        typed::has_row(line)
    }

    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        typed::is_evident(grid)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        typed::read(grid)
    }
}
