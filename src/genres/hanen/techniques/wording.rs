//! What the techniques share in their sentences.

use crate::base::Cell;
use crate::genres::hanen::board::HanenBoard;
use crate::solve::digits::DigitSet;

/// A triple as solvers jot it down: "159".
pub(super) fn jotted(triple: DigitSet) -> String {
    triple.iter().map(|digit| char::from(b'0' + digit)).collect()
}

pub(super) fn empty_cells(board: &HanenBoard, line: usize) -> impl Iterator<Item = Cell> {
    board.grid.houses()[line].cells_at(board.grid.open(line)).map(|cell| board.grid.locate(cell))
}
