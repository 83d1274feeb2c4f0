//! The cells of a Sudoku, as people type them.

use super::shape::{SIDES, USUAL_SIDE};
use crate::base::{Code, Error, Result};
use crate::input::typed_line::is_blank;
use crate::solve::digits::{Givens, LONGEST};

pub(super) const SIZE_HELP: &str =
    "write 4, 6, 9, 12 or 16 rows of as many cells, with `.` for an empty one";

/// The sides of the grids that have digits above 9.
pub(super) fn large_sides() -> impl Iterator<Item = usize> {
    SIDES.into_iter().filter(|&side| side > USUAL_SIDE)
}

/// A digit up to 9, or 0 for an empty cell.
pub(crate) fn read_mark(mark: char) -> Option<u8> {
    if is_blank(mark) { Some(0) } else { Givens::read_mark(mark) }
}

/// The same, or a letter for a digit above 9.
pub(super) fn read_large_mark(mark: char) -> Option<u8> {
    read_mark(mark).or(Givens::read_letter(mark))
}

/// A cell that stands between separators, and so may be a number of two figures.
pub(super) fn read_token(token: &str) -> Option<u8> {
    match token.parse() {
        Ok(mark) => read_large_mark(mark),
        _ if token.is_empty() || token.len() == 2 && token.chars().all(is_blank) => Some(0),
        _ => token.parse().ok().filter(|&digit| token.len() == 2 && usize::from(digit) <= LONGEST),
    }
}

/// Some large grids count from 0 to F. Read as ours, they would silently lose their zeros.
pub(super) fn refuse_zero_as_digit<'a>(tokens: impl Iterator<Item = &'a str>) -> Result<()> {
    let (mut has_zero, mut has_blank) = (false, false);
    for token in tokens {
        has_zero |= token.contains('0') && token != "10";
        has_blank |= token.is_empty() || token.contains(is_blank);
    }
    if has_zero && has_blank {
        return Err(Error::input(Code::BadPuzzle, "this grid has 0 as well as empty cells").help(
            "the digits run from 1 to 9 and on from A: if it counts from 0 to F, write G for 0",
        ));
    }
    Ok(())
}
