//! Sudoku: every row, column and box holds each digit once.

mod board;
mod counter;
mod fill;
mod generate;
mod puzzle;
mod rules;
mod shape;
mod techniques;
#[cfg(test)]
mod tests;

use self::puzzle::{from_digits, read_marks};
use self::shape::{LARGEST_SIDE, SIDES, Shape};
use super::{Clues, Genre, GenreInfo, Maker, Request, Rules, Sizes};
use crate::base::{Code, Error, GridSize, Result, Symmetry};
use crate::genres::Setting;
use crate::input::Fields;
use crate::solve::digits::Givens;
use crate::solve::ladder::{self, Technique};
use crate::text::Strings;

const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

static INFO: GenreInfo = GenreInfo {
    name: "sudoku",
    aliases: &[],
    sizes: Sizes::Squares(&SIDES),
    options: &[SYMMETRY.spec],
    clue_keys: &["rows"],
    line_format: Some("line"),
    takes_words: false,
    takes_pictures: false,
};

pub(super) struct Sudoku;

impl Genre for Sudoku {
    fn info(&self) -> &'static GenreInfo {
        &INFO
    }

    fn techniques(&self) -> Vec<&'static Technique> {
        ladder::techniques(&board::LADDER)
    }

    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
        let rows = fields.require("rows")?;
        // A whole grid on one line is read here too.
        let Givens { size, digits } = Givens::read(rows, shape::MOST_CELLS)?;
        let puzzle = from_digits(digits).filter(|_| size.is_square() || size.height == 1);
        let puzzle = puzzle.ok_or_else(|| {
            rows.error(
                Code::BadPuzzle,
                format!("the grid is {size}, which is not a size of Sudoku"),
            )
            .help("write 4, 6 or 9 rows of as many cells, with `.` for an empty one")
        })?;
        Ok(Box::new(puzzle))
    }

    fn read_line(&self, line: &str) -> Option<Result<Box<dyn Clues>>> {
        let digits = read_marks(line)?;
        let cells = digits.len();
        Some(match from_digits(digits) {
            Some(puzzle) => Ok(Box::new(puzzle)),
            None => Err(Error::input(Code::BadPuzzle, format!("this line has {cells} cells"))
                .help("a Sudoku on one line has 16, 36 or 81, with `.` or `0` for an empty one")),
        })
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
