//! What a setter can add to, or take from, a puzzle whose only clues are given digits.

use super::{Clues, Editable, ExtraClue};
use crate::base::Cell;
use crate::solve::Solution;
use crate::solve::digits::{Givens, Houses};

/// A square whose houses each hold every digit once.
pub(super) trait GivenDigits {
    fn givens(&self) -> &Givens;

    fn houses(&self) -> &Houses;

    fn with_givens(&self, givens: Givens) -> Box<dyn Clues>;

    fn with_digit(&self, cell: Cell, digit: u8) -> Option<ExtraClue> {
        let (givens, description) = self.givens().with_digit(cell, digit)?;
        Some(ExtraClue { description, clues: self.with_givens(givens) })
    }
}

impl<T: GivenDigits> Editable for T {
    fn bare_digits(&self) -> Option<&[u8]> {
        Some(&self.givens().digits)
    }

    fn is_solved_by(&self, solution: &Solution) -> bool {
        self.givens().filled_by(solution).is_some_and(|full| self.houses().allow(&full.digits))
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.with_digit(cell, solution.digit(cell))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        self.with_givens(self.givens().with_digits(cells, solution))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        let digits = 1..=self.givens().size.width as u8;
        digits.filter_map(|digit| self.with_digit(cell, digit)).collect()
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.givens().filled_cells()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        Some(self.with_givens(self.givens().keeping(kept)))
    }
}
