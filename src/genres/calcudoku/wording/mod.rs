//! Steps in words, and as sketches.

mod cage_sketches;
mod cages;
mod line_sketches;
mod lines;
mod obstacles;
mod phrases;

use self::phrases::Words;
use super::board::CalcudokuBoard;
use super::moves::{Move, Reason};
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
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

pub(super) fn sketch(board: &CalcudokuBoard, step: &Move, strings: &Strings) -> Sketch {
    let words = Words { marks: &board.marks, strings };
    match *step {
        Move::Narrow { cage, cut, reason, .. } => {
            let cage = usize::from(cage);
            match reason {
                Reason::Combinations => words.sketch_combinations(cage, &board.notes[cage], &cut),
                Reason::NeededDigit { line, digit } => {
                    words.sketch_needed_digit(board, cage, line.into(), digit)
                }
                Reason::Clash { line, rival } => words.sketch_two_cages(
                    board,
                    [cage, rival.into()],
                    line.into(),
                    DigitSet::EMPTY,
                ),
                Reason::Total { lines, measure } => words.sketch_total(board, cage, lines, measure),
            }
        }
        Move::Claim { cage, partner: None, line, digits, .. } => {
            words.sketch_claim(board, cage.into(), line.into(), digits)
        }
        Move::Claim { cage, partner: Some(partner), line, digits, .. } => {
            words.sketch_two_cages(board, [cage.into(), partner.into()], line.into(), digits)
        }
        _ => words.sketch_at_a_glance(step),
    }
}
