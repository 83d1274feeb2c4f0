//! Drawn positions for tests.

use super::board::{Board, Move};
use super::puzzle::Puzzle;
use super::wording::describe;
use crate::solve::ladder::Board as _;
use crate::text::Strings;

/// The empty board whose sums are those of a solution, drawn with a word for each row.
pub fn board(solution: &str) -> Board {
    Board::new(&Puzzle::of_drawing(solution))
}

/// The wording and cases of each step that `find` sees.
pub fn steps(board: &mut Board, find: fn(&mut Board, &mut Vec<Move>)) -> Vec<(String, u32)> {
    let mut moves = Vec::new();
    find(board, &mut moves);
    let told = |step| (describe(board, step, Strings::built_in()).text, board.cases(step));
    moves.iter().map(told).collect()
}
