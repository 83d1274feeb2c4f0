//! The techniques that come from each digit's four uses. The others are those of
//! [`crate::solve::digits`] and [`crate::solve::sums`].

pub(super) mod digit_count;
pub(super) mod missing_digits;
pub(super) mod missing_triples;
pub(super) mod uses;

pub(super) use digit_count::DigitCount;
pub(super) use missing_digits::MissingDigits;
pub(super) use missing_triples::StruckTriple;
pub(super) use uses::Uses;

use super::board::Sheet;
use crate::base::Cell;
use crate::solve::digits::DigitSet;

/// A triple as solvers jot it down: "159".
fn jotted(triple: DigitSet) -> String {
    triple.iter().map(|digit| char::from(b'0' + digit)).collect()
}

fn empty_cells(sheet: &Sheet, line: usize) -> impl Iterator<Item = Cell> {
    sheet.grid.houses()[line].cells_at(sheet.grid.open(line)).map(|cell| sheet.grid.locate(cell))
}

/// Makes the first move that `find` sees in a drawn Perfect Han'en. Returns its sentence and its
/// cases, and the position afterwards.
#[cfg(test)]
fn first_step(
    find: fn(&mut Sheet, &mut Vec<super::board::Move>),
    drawing: &str,
) -> Option<(String, u32, Sheet)> {
    use super::lines::{LINES, PERFECT_SUM};
    use crate::solve::ladder::Board;

    let (mut sheet, mut moves) = (Sheet::new([PERFECT_SUM; LINES], &[]), Vec::new());
    crate::solve::digits::testing::mark(&mut sheet.grid, drawing);
    find(&mut sheet, &mut moves);
    let step = moves.first()?;
    let text = sheet.describe(step, crate::text::Strings::built_in()).text;
    let cases = sheet.cases(step);
    sheet.apply(step);
    assert!(!sheet.is_open(step));
    Some((text, cases, sheet))
}
