//! Reading a Sudoku: as rows, or on one line.

use super::puzzle::SudokuPuzzle;
use super::shape::{self, LARGEST_SIDE, Shape};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::{Clues, stated};
use crate::input::Fields;
use crate::input::typed_line::is_blank;
use crate::solve::digits::Givens;

pub(super) fn read(fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
    if let (None, Some(solution)) = (fields.get("rows"), fields.get("solution")) {
        let side = stated::read_rows(solution)?.len();
        let shape =
            shape::sized(GridSize::square(side)).map_err(|error| error.at(solution.place()))?;
        return Ok(Box::new(SudokuPuzzle::new(shape, vec![0; shape.size().area()])));
    }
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

pub(super) fn read_line(line: &str) -> Option<Result<SudokuPuzzle>> {
    let fault = |message: String| {
        Error::input(Code::BadPuzzle, message)
            .help("a Sudoku on one line has 16, 36 or 81, with `.` or `0` for an empty one")
    };
    let Some(digits) = read_marks(line) else {
        let stray = stray_mark(line)?;
        return Some(Err(fault(format!("this line has `{stray}` among its cells"))));
    };
    let cells = digits.len();
    Some(from_digits(digits).ok_or_else(|| fault(format!("this line has {cells} cells"))))
}

/// A digit, or 0 for an empty cell.
pub(super) fn read_mark(mark: char) -> Option<u8> {
    if is_blank(mark) { Some(0) } else { Givens::read_mark(mark) }
}

/// The cells of a line that holds nothing but digits and blanks, and enough of them for a grid.
pub(super) fn read_marks(line: &str) -> Option<Vec<u8>> {
    let line = line.replace('…', "...");
    let mut marks = line.chars().filter(|&mark| !mark.is_whitespace() && mark != '|');
    let mut digits = Vec::new();
    while let Some(mark) = marks.next() {
        // HoDoKu writes `+` before a digit that a solver has placed, which is no given.
        let is_placed = mark == '+' && marks.next()?.is_ascii_digit();
        digits.push(if is_placed { 0 } else { read_mark(mark)? });
    }
    (digits.len() > LARGEST_SIDE).then_some(digits)
}

/// The first of a few marks that spoil a line of cells, which must not pass for a heading.
fn stray_mark(line: &str) -> Option<char> {
    let mut strays = line.chars().filter(|&mark| read_mark(mark).is_none());
    let is_cells = line.len() >= shape::MOST_CELLS - LARGEST_SIDE
        && !line.contains(char::is_whitespace)
        && strays.clone().count() * 4 < line.len();
    strays.next().filter(|_| is_cells)
}

pub(super) fn from_digits(digits: Vec<u8>) -> Option<SudokuPuzzle> {
    let shape = Shape::of(digits.len().isqrt())?;
    (digits.len() == shape.size().area()).then(|| SudokuPuzzle::new(shape, digits))
}
