//! Jigsaw Sudoku: every row, column and outlined region holds each digit once.

mod board;
mod draw;
mod explain;
mod generate;
mod info;
mod ladder;
mod layout;
mod leftovers;
mod puzzle;
mod read;
mod regions;
mod rules;
#[cfg(test)]
mod tests;
mod typed;

use self::info::{INFO, USUAL_SIDE};
use crate::base::{GridSize, Result};
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::Fields;
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(super) struct Jigsaw;

impl Genre for Jigsaw {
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
        Ok(Box::new(read::read(fields)?))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        Some(read::read_solo(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        let size = *request.size.get_or_insert(GridSize::square(USUAL_SIDE));
        Ok(Box::new(generate::Setter::new(size.width, request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Jigsaw {
    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        typed::is_evident(grid)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        typed::read(grid).map(TypedPuzzle::unsolved)
    }
}
