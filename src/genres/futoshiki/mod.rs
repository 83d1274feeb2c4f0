//! Futoshiki: a Latin square, with signs that say which of two neighbours is the smaller.

mod board;
mod draft;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod limit;
mod puzzle;
mod read;
mod rules;
mod techniques;
#[cfg(test)]
mod tests;
mod typed;
mod unequal;

use self::info::{INFO, USUAL_SIDE};
use crate::base::{GridSize, Result};
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::{Fields, TypedLine};
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(super) struct Futoshiki;

impl Genre for Futoshiki {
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
        Some(unequal::read(line)?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        let size = *request.size.get_or_insert(GridSize::square(USUAL_SIDE));
        Ok(Box::new(generate::Setter::new(size.width, request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Futoshiki {
    fn has_lettered_row(&self, line: &TypedLine) -> bool {
        typed::has_signs(line)
    }

    fn opening(&self, lines: &[TypedLine]) -> Option<usize> {
        typed::opening(lines)
    }

    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        grid.lines.iter().any(typed::has_signs)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        grid.refuse_areas("Futoshiki with regions")?;
        typed::read(grid.lines).map(TypedPuzzle::unsolved)
    }
}
