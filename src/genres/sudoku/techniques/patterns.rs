//! The shared subsets and fish, each under its simplest name.
//!
//! In a house with five empty cells, a naked pair and the hidden triple in the other three cells
//! are one deduction. Only the smaller side counts, or the naked one of equals, so that a puzzle
//! that features a pair needs that pair in any guise. Fish have two sides in the same way.

use crate::genres::sudoku::board::SudokuBoard;
use crate::genres::sudoku::moves::Move;
use crate::solve::digits::{Deduction, fish, subsets};

pub(crate) fn naked(board: &mut SudokuBoard, order: usize, moves: &mut Vec<Move>) {
    subsets::naked(&mut board.grid, order, moves);
    moves.retain(|step| is_simplest(board, step));
}

pub(crate) fn hidden(board: &mut SudokuBoard, order: usize, moves: &mut Vec<Move>) {
    subsets::hidden(&mut board.grid, order, moves);
    moves.retain(|step| is_simplest(board, step));
}

pub(crate) fn fish(board: &SudokuBoard, order: usize, moves: &mut Vec<Move>) {
    fish::find(&board.grid, order, moves);
    moves.retain(|step| is_simplest(board, step));
}

fn is_simplest(SudokuBoard { shape, grid }: &SudokuBoard, step: &Move) -> bool {
    match *step {
        Move::Shared(Deduction::NakedSubset { house, slots, .. }) => {
            2 * slots.len() <= grid.open(house.into()).len()
        }
        Move::Shared(Deduction::HiddenSubset { house, slots, .. }) => {
            2 * slots.len() < grid.open(house.into()).len()
        }
        Move::Shared(Deduction::Fish { digit, lines, .. }) => {
            let rows = (0..shape.side).filter(|&row| grid.needed(row).contains(digit));
            2 * lines.len() <= rows.count()
        }
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::super::found;
    use super::*;

    #[test]
    fn a_pair_is_not_found_again_as_the_triple_beside_it() {
        let drawing = "12 . . =6 12 .";
        let text = "In row 1, r1c1 and r1c5 can hold only 1 and 2, so those digits leave r1c2, r1c3 and r1c6.";
        assert_eq!(found(6, |board, moves| naked(board, 2, moves), drawing), [text]);
        assert!(found(6, |board, moves| hidden(board, 3, moves), drawing).is_empty());
        assert_eq!(found(6, |s, moves| subsets::hidden(&mut s.grid, 3, moves), drawing).len(), 1);
    }
}
