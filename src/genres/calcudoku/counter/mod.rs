//! A Calcudoku's rules, for the counter.

mod arithmetic;
#[cfg(test)]
mod tests;

use self::arithmetic::Rule;
use super::puzzle::CalcudokuPuzzle;
use crate::genres::Provable;
use crate::solve::counter::Model;
use crate::solve::{Budget, Proof};

impl Provable for CalcudokuPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        prove(self, &|_| true, budget)
    }
}

/// Only the cages whose positions `is_kept` passes have their clues.
pub(super) fn prove(
    puzzle: &CalcudokuPuzzle,
    is_kept: &dyn Fn(usize) -> bool,
    budget: &mut Budget,
) -> Proof {
    let mut model = Model::latin(puzzle.side);
    let kept = puzzle.cages.iter().enumerate().filter(|&(position, _)| is_kept(position));
    kept.for_each(|(_, cage)| model.add(Rule::new(cage, puzzle)));
    model.prove(&[], budget)
}
