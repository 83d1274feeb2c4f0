//! The givens that a setter could add or take away.

use super::puzzle::SudokuPuzzle;
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue, Lettered};
use crate::solve::Solution;
use crate::solve::digits::Givens;

impl Editable for SudokuPuzzle {
    fn bare_digits(&self) -> Option<&[u8]> {
        Some(&self.givens.digits)
    }

    fn is_solved_by(&self, solution: &Solution) -> bool {
        let full = self.givens.filled_by(solution);
        full.is_some_and(|givens| Self { shape: self.shape, givens }.keeps_the_rules())
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.with_digit(cell, solution.digit(cell))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        self.with_givens(self.givens.with_digits(cells, solution))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        self.shape.digits().iter().filter_map(|digit| self.with_digit(cell, digit)).collect()
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.givens.filled_cells()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        Some(self.with_givens(self.givens.keeping(kept)))
    }
}

impl Lettered for SudokuPuzzle {}

impl SudokuPuzzle {
    fn with_givens(&self, givens: Givens) -> Box<dyn Clues> {
        Box::new(Self { givens, ..*self })
    }

    fn with_digit(&self, cell: Cell, digit: u8) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, digit)?;
        Some(ExtraClue { description, clues: self.with_givens(givens) })
    }
}
