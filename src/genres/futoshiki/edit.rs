//! The givens that a setter could add, and the givens and signs that could be taken away.

use super::puzzle::FutoshikiPuzzle;
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue, Lettered};
use crate::solve::Solution;
use crate::solve::digits::{DigitSet, Givens, Houses};

impl Editable for FutoshikiPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let lines = Houses::lines(self.side(), DigitSet::up_to(self.side() as u8));
        self.givens.filled_by(solution).is_some_and(|Givens { digits, .. }| {
            lines.allow(&digits) && self.signs.iter().all(|&[a, b]| digits[a] < digits[b])
        })
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.with_digit(cell, solution.digit(cell))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        self.with_givens(self.givens.with_digits(cells, solution))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        (1..=self.side() as u8).filter_map(|digit| self.with_digit(cell, digit)).collect()
    }

    /// The givens, then each sign by its smaller cell.
    fn clue_cells(&self) -> Vec<Cell> {
        self.givens.filled_cells().into_iter().chain(self.sign_cells().map(|it| it[0])).collect()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        let count = self.givens.filled_cells().len();
        let (givens, signs): (Vec<usize>, Vec<usize>) = kept.iter().partition(|&&at| at < count);
        let signs = signs.iter().map(|at| self.signs[at - count]).collect();
        Some(Box::new(Self::new(self.side(), self.givens.keeping(&givens).digits, signs)))
    }
}

impl Lettered for FutoshikiPuzzle {}

impl FutoshikiPuzzle {
    fn with_givens(&self, givens: Givens) -> Box<dyn Clues> {
        Box::new(Self { givens, signs: self.signs.clone() })
    }

    fn with_digit(&self, cell: Cell, digit: u8) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, digit)?;
        Some(ExtraClue { description, clues: self.with_givens(givens) })
    }
}
