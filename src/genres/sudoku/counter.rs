//! A Sudoku's questions to the counter.

use super::puzzle::SudokuPuzzle;
use super::shape::Shape;
use crate::genres::Provable;
use crate::solve::{Budget, Proof};

/// Whether `givens` leave `cells` no digits but those of `solution`.
pub(super) fn decides(shape: &Shape, givens: &[u8], cells: &[usize], solution: &[u8]) -> bool {
    shape.model.decides(givens, cells, solution, &mut Budget::BRIEF.clone())
}

impl Provable for SudokuPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        self.shape.model.prove(&self.givens.digits, budget)
    }
}
