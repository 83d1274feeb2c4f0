//! The three sizes of grid, each with its houses.

use std::sync::{Arc, OnceLock};

use crate::base::{GridSize, Result};
use crate::genres::lacking;
use crate::solve::counter::Model;
use crate::solve::digits::{DigitSet, Houses, box_size};

pub(super) const SIDES: [usize; 3] = [4, 6, 9];
pub(super) const LARGEST_SIDE: usize = 9;
pub(super) const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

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
}

/// The shape of a grid in a file, or its refusal by name.
pub(super) fn sized(size: GridSize) -> Result<&'static Shape> {
    let shape = Shape::of(size.width).filter(|_| size.is_square());
    shape.ok_or_else(|| lacking(&format!("{size} Sudoku")))
}

/// The same, for a file that may show how wide its boxes are.
pub(super) fn with_boxes(side: usize, box_width: Option<usize>) -> Result<&'static Shape> {
    let shape = sized(GridSize::square(side))?;
    match box_width.filter(|&width| width != shape.box_size.width) {
        Some(width) => {
            let GridSize { width: ours, height } = shape.box_size;
            Err(lacking(&format!("{} Sudoku with boxes {width} wide", shape.size())).help(format!(
                "its boxes are {ours} wide and {height} high: turn the grid, if that fits"
            )))
        }
        None => Ok(shape),
    }
}
