//! Reading a Sudoku: as rows, or on one line.

use super::puzzle::SudokuPuzzle;
use super::shape::{self, LARGEST_SIDE, Shape};
use crate::base::{Code, Error, Result};
use crate::genres::Clues;
use crate::input::Fields;
use crate::solve::digits::Givens;

pub(super) fn read(fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
    let rows = fields.require("rows")?;
    // A whole grid on one line is read here too.
    let Givens { size, digits } = Givens::read(rows, shape::MOST_CELLS)?;
    let puzzle = from_digits(digits).filter(|_| size.is_square() || size.height == 1);
    let puzzle = puzzle.ok_or_else(|| {
        rows.error(Code::BadPuzzle, format!("the grid is {size}, which is not a size of Sudoku"))
            .help("write 4, 6 or 9 rows of as many cells, with `.` for an empty one")
    })?;
    Ok(Box::new(puzzle))
}

pub(super) fn read_line(line: &str) -> Option<Result<Box<dyn Clues>>> {
    let digits = read_marks(line)?;
    let cells = digits.len();
    Some(match from_digits(digits) {
        Some(puzzle) => Ok(Box::new(puzzle)),
        None => Err(Error::input(Code::BadPuzzle, format!("this line has {cells} cells"))
            .help("a Sudoku on one line has 16, 36 or 81, with `.` or `0` for an empty one")),
    })
}

/// The cells of a line that holds nothing but digits and blanks, and enough of them for a grid.
pub(super) fn read_marks(line: &str) -> Option<Vec<u8>> {
    let line = line.replace('…', "...");
    let marks = line.chars().filter(|mark| !mark.is_whitespace());
    let digits: Vec<u8> = marks.map(Givens::read_mark).collect::<Option<_>>()?;
    (digits.len() > LARGEST_SIDE).then_some(digits)
}

pub(super) fn from_digits(digits: Vec<u8>) -> Option<SudokuPuzzle> {
    let shape = Shape::of(digits.len().isqrt())?;
    (digits.len() == shape.size().area()).then(|| SudokuPuzzle::new(shape, digits))
}
