//! The givens that a setter could add, and the clues that may conflict.

use super::puzzle::{Cage, KillerPuzzle};
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue, Lettered};
use crate::solve::digits::DigitSet;
use crate::solve::{Budget, Proof, Solution};

impl Editable for KillerPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let Some(full) = self.givens.filled_by(solution) else { return false };
        let is_met = |cage: &Cage| {
            let digits: DigitSet = cage.cells.iter().map(|&cell| full.digit(cell)).collect();
            (digits.len(), digits.sum()) == (cage.cells.len(), cage.sum.into())
        };
        self.shape.houses.allow(&full.digits) && self.cages.iter().all(is_met)
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.with_digit(cell, solution.digit(cell))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        Box::new(Self { givens: self.givens.with_digits(cells, solution), ..self.clone() })
    }

    /// The cages, then the givens.
    fn clue_cells(&self) -> Vec<Cell> {
        self.cages.iter().map(|cage| cage.cells[0]).chain(self.givens.filled_cells()).collect()
    }

    fn prove_with(&self, kept: &[usize], budget: &mut Budget) -> Proof {
        let cages: Vec<Cage> = kept.iter().filter_map(|&it| self.cages.get(it).cloned()).collect();
        let givens = kept.iter().filter_map(|clue| clue.checked_sub(self.cages.len()));
        self.count(&self.givens.keeping(&givens.collect::<Vec<_>>()).digits, &cages, budget)
    }
}

impl Lettered for KillerPuzzle {}

impl KillerPuzzle {
    fn with_digit(&self, cell: Cell, digit: u8) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, digit)?;
        let says_more = self.cages.iter().all(|cage| cage.cells != [cell]);
        let clues = says_more.then(|| Box::new(Self { givens, ..self.clone() }))?;
        Some(ExtraClue { description, clues })
    }
}
