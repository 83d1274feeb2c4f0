//! A Kakuro's steps in words.

use super::board::{Board, Impasse, Move};
use crate::solve::Wording;
use crate::text::Strings;

/// "the 16 across at r2c2", by its first cell.
pub fn run_name(board: &Board, run: usize, strings: &Strings) -> String {
    let key = if board.is_across(run) { "kakuro.places.across" } else { "kakuro.places.down" };
    let first = board.grid.locate(board.grid.houses()[run].cell(0));
    strings.fill(key, &[("sum", &board.sums[run]), ("cell", &strings.cell(first))])
}

/// Describes a step before it is made.
pub fn describe(board: &Board, step: &Move, strings: &Strings) -> Wording {
    let name = |run| run_name(board, run, strings);
    match *step {
        Move::Digits(step) => step.describe_naming(&board.grid, strings, name),
        Move::Sum(step) => step.describe(&board.grid, &name(step.house()), strings),
        Move::Crossing(step) => step.describe(board, strings),
        Move::Region(step) => step.describe(board, strings),
        Move::Suppose(step) => step.describe(
            board,
            strings,
            |board, step| describe(board, step, strings),
            |board, impasse| match impasse {
                Impasse::Digits(contradiction) => contradiction.describe(&board.grid, strings),
                Impasse::BrokenRun(run) => {
                    board.line(run).describe_broken(&run_name(board, run, strings), strings)
                }
            },
        ),
    }
}
