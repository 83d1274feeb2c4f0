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
mod marks;
mod puzzle;
mod read;
mod rules;
mod shape;
#[cfg(test)]
mod tests;
mod typed;

pub(super) use self::generate::refuse_needless;
use self::info::{INFO, LETTERS};
pub(super) use self::marks::read_mark;
use self::shape::{Shape, USUAL_SIDE};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::{Clues, Genre, GenreInfo, GridReader, Maker, Request, Rules};
use crate::genres::{TypedGrid, TypedPuzzle, puzzlink, solo};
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
        INFO.line_format.into_iter().chain([solo::FORMAT, puzzlink::FORMAT]).collect()
    }

    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>> {
        let size = *request.size.get_or_insert(GridSize::square(USUAL_SIDE));
        let shape = Shape::of(size.width).ok_or_else(|| {
            Error::input(Code::UnknownSize, format!("there is no {size} Sudoku")).about("size")
        })?;
        if !shape.is_large() {
            request.options.set(&LETTERS, false);
        }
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

    fn has_lettered_row(&self, line: &TypedLine) -> bool {
        typed::has_large_row(line)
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
