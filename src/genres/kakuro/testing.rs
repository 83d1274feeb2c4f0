//! Drawn positions for tests.

use super::board::KakuroBoard;
use super::moves::Move;
use super::puzzle::KakuroPuzzle;
use crate::solve::Explained;
use crate::solve::ladder::Board;
use crate::text::Strings;

/// The empty board whose sums are those of a solution, drawn with a word for each row.
pub fn board(solution: &str) -> KakuroBoard {
    KakuroBoard::new(&KakuroPuzzle::of_drawing(solution))
}

/// The wording and cases of each step that `find` sees.
pub fn steps(
    board: &mut KakuroBoard,
    find: fn(&mut KakuroBoard, &mut Vec<Move>),
) -> Vec<(String, u32)> {
    let mut moves = Vec::new();
    find(board, &mut moves);
    let told = |step| (board.words(step, Strings::built_in()).text, board.cases(step));
    moves.iter().map(told).collect()
}
