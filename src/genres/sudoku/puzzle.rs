//! A Sudoku's givens, as the rest of the program sees them.

use serde::Serialize;

use super::info::INFO;
use super::shape::{LARGEST_SIDE, Shape};
use crate::base::{GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};
use crate::solve::digits::Givens;

#[derive(Serialize)]
pub(super) struct SudokuPuzzle {
    #[serde(skip)]
    pub shape: &'static Shape,
    #[serde(rename = "rows")]
    pub givens: Givens,
}

impl SudokuPuzzle {
    pub fn new(shape: &'static Shape, digits: Vec<u8>) -> Self {
        Self { shape, givens: Givens { size: shape.size(), digits } }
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

    /// A byte for each cell: 0 if it is empty, else its digit's rank in order of appearance.
    fn fingerprint(&self) -> u64 {
        let keeps_boxes = |turn: &Transform| self.shape.box_size.is_square() || !turn.transposes();
        fingerprint::of("sudoku", Transform::all().filter(keeps_boxes), |transform, bytes| {
            let (mut names, mut named) = ([0; LARGEST_SIDE + 1], 0);
            transform.reading_order(self.size()).for_each(|cell| {
                let digit = usize::from(self.givens.digit(cell));
                let is_new = u8::from((digit != 0) & (names[digit] == 0));
                named += is_new;
                names[digit] += is_new * named;
                bytes.push(names[digit]);
            });
        })
    }
}
