//! Han'en: a 6×6 grid that holds each digit from 1 to 9 four times, with a sum for every line.

mod board;
mod counter;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod lines;
mod moves;
mod puzzle;
mod read;
mod rules;
mod techniques;
#[cfg(test)]
mod tests;
mod typed;

use self::info::INFO;
use self::lines::SIZE;
use crate::base::Result;
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::{Fields, TypedLine};
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(super) struct Hanen;

impl Genre for Hanen {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        crate::solve::ladder::techniques(&ladder::LADDER)
    }

    fn lesson_names(&self) -> &'static [&'static str] {
        ladder::LESSONS
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        read::read(fields)
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        request.size = Some(SIZE);
        Ok(Box::new(generate::Setter::new(request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Hanen {
    fn has_row(&self, line: &TypedLine) -> bool {
        typed::has_row(line)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        typed::read(grid)
    }
}
