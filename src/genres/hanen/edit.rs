//! The givens that a setter could add or take away.

use super::puzzle::HanenPuzzle;
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue, Lettered};
use crate::solve::digits::Givens;
use crate::solve::sums::DIGITS;
use crate::solve::{Budget, Proof, Solution};

impl Editable for HanenPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let proof = |full: Givens| self.with_givens(full).prove(&mut Budget::BRIEF.clone());
        matches!(self.givens.filled_by(solution).map(proof), Some(Proof::Unique(_)))
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.with_digit(cell, solution.digit(cell))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        self.with_givens(self.givens.with_digits(cells, solution))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        DIGITS.iter().filter_map(|digit| self.with_digit(cell, digit)).collect()
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.givens.filled_cells()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        Some(self.with_givens(self.givens.keeping(kept)))
    }
}

impl Lettered for HanenPuzzle {}

impl HanenPuzzle {
    fn with_givens(&self, givens: Givens) -> Box<dyn Clues> {
        Box::new(Self { givens, ..*self })
    }

    fn with_digit(&self, cell: Cell, digit: u8) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, digit)?;
        Some(ExtraClue { description, clues: self.with_givens(givens) })
    }
}
