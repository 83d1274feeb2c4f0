//! The shared subsets and fish, each under its simplest name.
//!
//! In a house with five empty cells, a naked pair and the hidden triple in the other three cells
//! are one deduction. Only the smaller side counts, or the naked one of equals, so that a puzzle
//! that features a pair needs that pair in any guise. Fish have two sides in the same way.

use crate::genres::sudoku::board::{Move, Sheet};
use crate::solve::digits::{Deduction, fish, subsets};

pub(crate) fn naked(sheet: &mut Sheet, order: usize, moves: &mut Vec<Move>) {
    subsets::naked(&mut sheet.grid, order, moves);
    moves.retain(|step| is_simplest(sheet, step));
}

pub(crate) fn hidden(sheet: &mut Sheet, order: usize, moves: &mut Vec<Move>) {
    subsets::hidden(&mut sheet.grid, order, moves);
    moves.retain(|step| is_simplest(sheet, step));
}

pub(crate) fn fish(sheet: &Sheet, order: usize, moves: &mut Vec<Move>) {
    fish::find(&sheet.grid, order, moves);
    moves.retain(|step| is_simplest(sheet, step));
}

fn is_simplest(Sheet { shape, grid }: &Sheet, step: &Move) -> bool {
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
        assert_eq!(found(6, |sheet, moves| naked(sheet, 2, moves), drawing), [text]);
        assert!(found(6, |sheet, moves| hidden(sheet, 3, moves), drawing).is_empty());
        assert_eq!(found(6, |s, moves| subsets::hidden(&mut s.grid, 3, moves), drawing).len(), 1);
    }
}
