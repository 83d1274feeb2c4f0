//! A Kakuro's steps in words.

use super::board::KakuroBoard;
use crate::text::{Strings, say};

/// "the 16 across at r2c2", by its first cell.
pub fn run_name(board: &KakuroBoard, run: usize, strings: &Strings) -> String {
    let first = board.grid.locate(board.grid.houses()[run].cell(0));
    say!(
        strings,
        if board.is_across(run) { "kakuro.places.across" } else { "kakuro.places.down" },
        sum = board.sums[run],
        cell = strings.cell(first)
    )
}
