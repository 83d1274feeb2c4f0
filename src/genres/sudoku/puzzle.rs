//! A Sudoku's givens, as the rest of the program sees them.

use serde::Serialize;

use super::info::INFO;
use super::shape::Shape;
use crate::base::{GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};
use crate::solve::digits::{Givens, Symbols};

#[derive(Serialize)]
pub(super) struct SudokuPuzzle {
    #[serde(skip)]
    pub shape: &'static Shape,
    #[serde(rename = "rows")]
    pub givens: Givens,
    /// Whether 10 to 16 are printed as A to G.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub letters: bool,
}

impl SudokuPuzzle {
    pub fn new(shape: &'static Shape, digits: Vec<u8>) -> Self {
        Self { shape, givens: Givens { size: shape.size(), digits }, letters: false }
    }

    /// The same puzzle, printed with `letters` if it is large enough to need any.
    pub fn in_letters(self, letters: bool) -> Self {
        Self { letters: letters && self.shape.is_large(), ..self }
    }

    pub fn symbols(&self) -> Symbols {
        if self.letters { Symbols::Letters } else { Symbols::Numbers }
    }

    /// Whether every given is a digit of its size, and none stands twice in a house.
    pub fn keeps_the_rules(&self) -> bool {
        self.shape.houses.allow(&self.givens.digits)
    }
}

impl Identified for SudokuPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.givens.size
    }

    fn fingerprint(&self) -> u64 {
        let keeps_boxes = |turn: &Transform| self.shape.box_size.is_square() || !turn.transposes();
        fingerprint::of("sudoku", Transform::all().filter(keeps_boxes), |transform, bytes| {
            self.givens.encode(transform, bytes);
        })
    }
}
