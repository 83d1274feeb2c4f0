//! Sudoku: every row, column and box holds each digit once.

mod board;
mod counter;
mod draw;
mod edit;
mod explain;
mod generate;
mod info;
mod ladder;
mod links;
mod puzzle;
mod read;
mod rules;
mod shape;
#[cfg(test)]
mod tests;
mod typed;

use self::info::INFO;
use self::shape::{LARGEST_SIDE, Shape};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle, puzzlink};
use crate::input::{Fields, TypedLine};
use crate::solve::ladder::Technique;
use crate::text::Strings;

pub(super) struct Sudoku;

impl Genre for Sudoku {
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
        read::read(fields)
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        let read = links::read_address(line).or_else(|| links::read_solo(line));
        Some(read.or_else(|| read::read_line(line))?.map(|puzzle| Box::new(puzzle) as _))
    }

    fn line_formats(&self) -> Vec<&'static str> {
        INFO.line_format.into_iter().chain([links::SOLO, puzzlink::FORMAT]).collect()
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        let size = *request.size.get_or_insert(GridSize::square(LARGEST_SIDE));
        let shape = Shape::of(size.width).ok_or_else(|| {
            Error::input(Code::UnknownSize, format!("there is no {size} Sudoku")).about("size")
        })?;
        Ok(Box::new(generate::Setter::new(shape, request)?))
    }

    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
        rules::of(puzzles, strings)
    }
}

impl GridReader for Sudoku {
    fn has_row(&self, line: &TypedLine) -> bool {
        typed::has_row(line)
    }

    fn height_from(&self, row: &TypedLine) -> Option<usize> {
        typed::height_from(row)
    }

    fn is_evident(&self, grid: &TypedGrid<'_>) -> bool {
        typed::is_evident(grid)
    }

    fn read_grid(&self, grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
        typed::read(grid)
    }
}
