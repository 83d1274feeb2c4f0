//! The sizes of grid, each with its houses.

use std::sync::{Arc, OnceLock};

use crate::base::{GridSize, Result};
use crate::genres::lacking;
use crate::genres::typed::checked_boxes;
use crate::solve::counter::Model;
use crate::solve::digits::{BOXED_SIDES, DigitSet, Houses, box_size};

pub(super) const SIDES: [usize; 5] = BOXED_SIDES;
pub(super) const USUAL_SIDE: usize = 9;

pub(crate) struct Shape {
    pub side: usize,
    pub box_size: GridSize,
    /// The rows, the columns, then the boxes.
    pub houses: Arc<Houses>,
    pub model: Model,
}

impl Shape {
    pub fn of(side: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        let index = SIDES.iter().position(|&known| known == side)?;
        Some(SHAPES[index].get_or_init(|| Self::new(side)))
    }

    fn new(side: usize) -> Self {
        let houses = Houses::boxed(side);
        let model = Model::of_houses(&houses, side);
        Self { side, box_size: box_size(side), houses: Arc::new(houses), model }
    }

    pub fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side as u8)
    }

    /// Whether it has digits above 9.
    pub fn is_large(&self) -> bool {
        self.side > USUAL_SIDE
    }
}

/// No Sudoku with fewer is known to have one solution. Up to 9×9, none can.
pub(super) fn fewest_givens(side: usize) -> usize {
    match side {
        4 => 4,
        6 => 8,
        9 => 17,
        12 => 30,
        _ => 55,
    }
}

/// The shape of a grid in a file, or its refusal by name.
pub(super) fn sized(size: GridSize) -> Result<&'static Shape> {
    let shape = Shape::of(size.width).filter(|_| size.is_square());
    shape.ok_or_else(|| lacking(&format!("{size} Sudoku")))
}

/// The same, for a file that may show how wide its boxes are.
pub(super) fn with_boxes(side: usize, box_width: Option<usize>) -> Result<&'static Shape> {
    let size = GridSize::square(side);
    checked_boxes(size, box_width).and_then(|()| sized(size))
}
