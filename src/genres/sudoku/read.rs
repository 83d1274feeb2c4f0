//! Reading a Sudoku: as rows, or on one line.

use super::marks::{
    SIZE_HELP, large_sides, read_large_mark, read_mark, read_token, refuse_zero_as_digit,
};
use super::puzzle::SudokuPuzzle;
use super::shape::{self, Shape, USUAL_SIDE};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::{Address, Clues, stated};
use crate::input::{Fields, Node};
use crate::solve::digits::{Givens, LONGEST};

/// A line that has so many marks is meant for a large grid, where letters are digits.
const FEWEST_LARGE_MARKS: usize = 136;
const LONGEST_PARAMETERS: usize = 16;

pub(super) fn read(fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
    let letters = fields.get("letters").map_or(Ok(false), Node::flag)?;
    if let (None, Some(solution)) = (fields.get("rows"), fields.get("solution")) {
        let side = stated::read_rows(solution)?.len();
        let shape =
            shape::sized(GridSize::square(side)).map_err(|error| error.at(solution.place()))?;
        let empty = SudokuPuzzle::new(shape, vec![0; shape.size().area()]);
        return Ok(Box::new(empty.in_letters(letters)));
    }
    let rows = fields.require("rows")?;
    // A whole grid on one line is read here too.
    let Givens { size, digits } = read_rows(rows)?;
    let puzzle = from_digits(digits).filter(|_| size.is_square() || size.height == 1);
    let puzzle = puzzle.ok_or_else(|| {
        rows.error(Code::BadPuzzle, format!("the grid is {size}, which is not a size of Sudoku"))
            .help(SIZE_HELP)
    })?;
    Ok(Box::new(puzzle.in_letters(letters)))
}

fn read_rows(rows: &Node) -> Result<Givens> {
    let texts: Vec<&str> = rows.row_texts()?.into_iter().map(|row| row.0).collect();
    let words = || texts.iter().flat_map(|text| text.split_whitespace());
    if texts.len() <= USUAL_SIDE && words().map(str::len).sum::<usize>() < FEWEST_LARGE_MARKS {
        return Givens::read(rows, USUAL_SIDE * USUAL_SIDE);
    }
    refuse_zero_as_digit(words()).map_err(|error| error.at(rows.place()))?;
    let is_spaced = texts.iter().all(|text| text.split_whitespace().count() == texts.len());
    if let Some(digits) = words().map(read_token).collect::<Option<_>>().filter(|_| is_spaced) {
        return Ok(Givens { size: GridSize::square(texts.len()), digits });
    }
    let expected = "a digit from 1 to 9, A to G for 10 to 16, or `.` for an empty cell";
    let (size, digits) = rows.grid(LONGEST * LONGEST, expected, read_large_mark)?;
    Ok(Givens { size, digits })
}

pub(super) fn read_line(line: &str) -> Option<Result<SudokuPuzzle>> {
    let fault = |message: String| {
        Error::input(Code::BadPuzzle, message).help(
            "a Sudoku on one line has 16, 36, 81, 144 or 256, with `.` or `0` for an empty one",
        )
    };
    let Some(digits) = read_numbers(line).or_else(|| read_marks(line)) else {
        let stray = stray_mark(line)?;
        return Some(Err(fault(format!("this line has `{stray}` among its cells"))));
    };
    let cells = digits.len();
    if cells >= FEWEST_LARGE_MARKS
        && let Err(error) = refuse_zero_as_digit(tokens(line))
    {
        return Some(Err(error));
    }
    Some(from_digits(digits).ok_or_else(|| fault(format!("this line has {cells} cells"))))
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',', ';', '\t']).filter(|token| !token.is_empty())
}

/// A large grid with a separator after each cell.
fn read_numbers(line: &str) -> Option<Vec<u8>> {
    let digits = |tokens: &mut dyn Iterator<Item = &str>| {
        let digits = tokens.map(read_token).collect::<Option<Vec<u8>>>()?;
        large_sides().any(|side| side * side == digits.len()).then_some(digits)
    };
    digits(&mut tokens(line)).or_else(|| digits(&mut line.split([',', ';', '\t'])))
}

/// What reads the marks of `line`. Only a long one has letters, and never letters alone.
fn mark_reader(line: &str) -> fn(char) -> Option<u8> {
    let marks = line.chars().filter(|&mark| !mark.is_whitespace() && mark != '|');
    let is_large =
        marks.count() >= FEWEST_LARGE_MARKS && line.contains(|c: char| c.is_ascii_digit());
    if is_large { read_large_mark } else { read_mark }
}

/// The cells of a line that holds nothing but digits and blanks, and enough of them for a grid.
pub(super) fn read_marks(line: &str) -> Option<Vec<u8>> {
    let line = line.replace('…', "...");
    let mut marks = line.chars().filter(|&mark| !mark.is_whitespace() && mark != '|');
    let (mut digits, read) = (Vec::new(), mark_reader(&line));
    while let Some(mark) = marks.next() {
        // HoDoKu writes `+` before a digit that a solver has placed, which is no given.
        let is_placed = mark == '+' && marks.next()?.is_ascii_digit();
        digits.push(if is_placed { 0 } else { read(mark)? });
    }
    (digits.len() > USUAL_SIDE).then_some(digits)
}

/// The first of a few marks that spoil a line of cells, which must not pass for a heading.
fn stray_mark(line: &str) -> Option<char> {
    let read = mark_reader(line);
    let mut strays = line.chars().filter(|&mark| read(mark).is_none());
    let is_cells = line.len() >= USUAL_SIDE * (USUAL_SIDE - 1)
        && !line.contains(char::is_whitespace)
        && strays.clone().count() * 4 < line.len()
        && !is_coded(line);
    strays.next().filter(|_| is_cells)
}

/// A game ID or an address of any genre, whose code may look much like cells.
fn is_coded(line: &str) -> bool {
    let is_parameters =
        |head: &str| head.len() <= LONGEST_PARAMETERS && head.contains(char::is_alphabetic);
    Address::parse(line).is_some() || line.split_once(':').is_some_and(|it| is_parameters(it.0))
}

pub(super) fn from_digits(digits: Vec<u8>) -> Option<SudokuPuzzle> {
    let shape = Shape::of(digits.len().isqrt())?;
    (digits.len() == shape.size().area()).then(|| SudokuPuzzle::new(shape, digits))
}
