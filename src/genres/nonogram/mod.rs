//! Nonogram: fill cells so that each row and column has its runs, and a picture appears.

mod address;
mod board;
mod counter;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod line;
mod mend;
mod moves;
mod puzzle;
mod read;
mod rules;
mod techniques;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use crate::base::Result;
use crate::genres::{Clues, Genre, GenreInfo, Maker, Request, Rules, puzzlink};
use crate::genres::{GridReader, TypedGrid, TypedPuzzle};
use crate::input::{Fields, TypedLine};
use crate::solve::Solution;
use crate::solve::ladder::{Technique, techniques};
use crate::text::Strings;

pub(super) struct Nonogram;

impl Genre for Nonogram {
    fn info(&self) -> &'static GenreInfo {
        &info::INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        techniques(ladder::LADDER)
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::LESSONS
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        Ok(Box::new(read::puzzle(fields)?))
    }

    fn read_solution(&self, _: &dyn Clues, fields: &Fields<'_>) -> Option<Result<Solution>> {
        fields.get("solution").map(|node| Ok(read::picture(node)?.solution()))
    }

    fn line_formats(&self) -> Vec<&'static str> {
        vec![puzzlink::FORMAT]
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(address::read(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn is_a_picture(&self) -> bool {
        true
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        generate::plan(request)
    }

    fn rules(&self, _: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(strings)
    }
}

impl GridReader for Nonogram {
    fn has_row(&self, line: &TypedLine) -> bool {
        text::has_clued_row(line) || text::has_picture_row(line)
    }

    fn has_wide_row(&self, line: &TypedLine) -> bool {
        text::has_clued_row(line)
    }

    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        text::is_clued(grid)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        text::read(grid)
    }
}
