//! A Nonogram as a puzz.link address. Each column and then each row has a slot for as many runs as
//! it could hold, and its last run comes first.

use super::info::NAME;
use super::puzzle::NonogramPuzzle;
use super::read;
use crate::base::limits::NONOGRAM_SIDE;
use crate::base::{GridSize, Result};
use crate::genres::puzzlink::{self, Address};

/// `None` if a line has more runs than slots.
pub(super) fn write(puzzle: &NonogramPuzzle) -> Option<String> {
    let (size, mut slots) = (puzzle.size, Vec::new());
    for (lines, length) in [(puzzle.columns(), size.height), (puzzle.rows(), size.width)] {
        for runs in lines {
            let unused = length.div_ceil(2).checked_sub(runs.len())?;
            slots.extend(runs.iter().rev().copied().chain(std::iter::repeat_n(0, unused)));
        }
    }
    Some(puzzlink::write(NAME, size, &puzzlink::write_numbers(&slots)))
}

pub(super) fn read(line: &str) -> Option<Result<NonogramPuzzle>> {
    let address = Address::parse(line).filter(|address| address.genre == NAME)?;
    Some(address.size(NONOGRAM_SIDE).and_then(|GridSize { width, height }| {
        let (in_column, in_row) = (height.div_ceil(2), width.div_ceil(2));
        let slots = address.numbers(width * in_column + height * in_row)?;
        let (columns, rows) = slots.split_at(width * in_column);
        let runs = |slots: &[u8]| slots.iter().rev().copied().filter(|&run| run > 0).collect();
        read::of_lines(
            rows.chunks(in_row).map(runs).collect(),
            columns.chunks(in_column).map(runs).collect(),
        )
    }))
}
