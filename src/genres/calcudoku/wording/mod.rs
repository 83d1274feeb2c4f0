//! Steps in words.

mod cages;
mod lines;
mod phrases;

use self::phrases::Words;
use super::board::CalcudokuBoard;
use super::moves::{Move, Reason};
use crate::solve::Wording;
use crate::text::Strings;

/// Describes `step` before it is made.
pub(super) fn of(board: &CalcudokuBoard, step: &Move, strings: &Strings) -> Wording {
    let words = Words { marks: &board.marks, strings };
    match *step {
        Move::Narrow { cage, cut, reason, .. } => {
            let (cage, outcome) = (usize::from(cage), words.outcome(&cut));
            let (text, place) = match reason {
                Reason::Combinations => {
                    (words.combinations(cage, &board.notes[cage], &cut), words.cage(cage))
                }
                Reason::NeededDigit { line, digit } => {
                    words.needed_digit(board, cage, line.into(), digit, &outcome)
                }
                Reason::Clash { line, rival } => {
                    words.clash(board, [cage, rival.into()], line.into(), &outcome)
                }
                Reason::Total { lines, measure } => {
                    words.total(board, cage, lines, measure, &outcome)
                }
            };
            let grid = &board.marks.grid;
            let cells = cut.changes(grid).map(|(cell, _)| grid.locate(cell)).collect();
            Wording { text, place, brief: None, cells }
        }
        Move::Claim { cage, partner, line, slots, digits, .. } => {
            words.claim(board, cage.into(), partner.map(usize::from), line.into(), slots, digits)
        }
        _ => words.at_a_glance(step),
    }
}
