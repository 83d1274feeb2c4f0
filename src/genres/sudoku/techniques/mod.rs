//! Sudoku's techniques beyond the singles of [`crate::solve::digits`].

pub(super) mod chains;
pub(super) mod locked;
pub(super) mod patterns;
pub(super) mod xyz_wing;

#[cfg(test)]
use super::{board::SudokuBoard, moves::Move};

/// The sentences of the moves that `find` sees in a drawn position.
#[cfg(test)]
fn found(side: usize, find: fn(&mut SudokuBoard, &mut Vec<Move>), drawing: &str) -> Vec<String> {
    use crate::solve::Explained;

    let mut board = SudokuBoard::new(super::shape::Shape::of(side).unwrap(), &[]);
    crate::solve::digits::testing::mark(&mut board.grid, drawing);
    let mut moves = Vec::new();
    find(&mut board, &mut moves);
    let strings = crate::text::Strings::built_in();
    moves.iter().map(|step| board.words(step, strings).text).collect()
}
