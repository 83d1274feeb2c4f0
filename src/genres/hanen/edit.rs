//! The givens that a setter could add or take away.

use super::counter;
use super::puzzle::HanenPuzzle;
use crate::base::Cell;
use crate::genres::{Editable, ExtraClue};
use crate::solve::digits::Givens;
use crate::solve::{Budget, Proof, Solution};

impl Editable for HanenPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let proof =
            |full: Givens| counter::prove(&self.sums(), &full.digits, &mut Budget::BRIEF.clone());
        matches!(self.givens.filled_by(solution).map(proof), Some(Proof::Unique(_)))
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, solution)?;
        Some(ExtraClue { description, clues: Box::new(Self { givens, ..*self }) })
    }
}
