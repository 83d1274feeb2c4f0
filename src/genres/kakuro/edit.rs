//! A Kakuro has all its sums or is no puzzle, so they can be taken away but not added.

use super::puzzle::{KakuroPuzzle, Run};
use crate::base::Cell;
use crate::genres::{Clues, Editable, Lettered};
use crate::solve::Solution;
use crate::solve::digits::DigitSet;

impl Editable for KakuroPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let Some(digits) = solution.digits(self.field.size) else { return false };
        let fits = |(&digit, &is_white): (&u8, &bool)| digit <= 9 && (digit > 0) == is_white;
        let is_met = |run: &Run| {
            let held: DigitSet = run.stretch.cells().map(|cell| solution.digit(cell)).collect();
            held.len() == run.stretch.length && u64::from(held.sum()) == run.sum
        };
        digits.iter().zip(&self.field.white).all(fits) && self.runs.iter().all(is_met)
    }

    fn with_clues(&self, _: &[Cell], _: &Solution) -> Box<dyn Clues> {
        Box::new(self.clone())
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.runs.iter().map(|run| run.stretch.clue_cell().unwrap_or(run.stretch.first)).collect()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        let mut runs: Vec<Run> = kept.iter().map(|&position| self.runs[position]).collect();
        runs.sort_unstable();
        Some(Box::new(Self { field: self.field.clone(), runs }))
    }
}

impl Lettered for KakuroPuzzle {}
