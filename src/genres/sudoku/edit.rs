//! The givens that a setter could add or take away.

use super::puzzle::SudokuPuzzle;
use crate::genres::given_digits::GivenDigits;
use crate::genres::{Clues, Lettered};
use crate::solve::digits::{Givens, Houses};

impl GivenDigits for SudokuPuzzle {
    fn givens(&self) -> &Givens {
        &self.givens
    }

    fn houses(&self) -> &Houses {
        &self.shape.houses
    }

    fn with_givens(&self, givens: Givens) -> Box<dyn Clues> {
        Box::new(Self { givens, ..*self })
    }
}

impl Lettered for SudokuPuzzle {}
