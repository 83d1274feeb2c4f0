//! What the cages of each level should be like. From `medium` up they follow a publisher's.

use std::ops::RangeInclusive;

use crate::base::Symmetry;
use crate::genres::killer::shape::{MOST_CELLS, SIDES, Shape};
use crate::solve::Level;

pub struct Style {
    pub shape: &'static Shape,
    pub level: Level,
    pub symmetry: Symmetry,
    /// How often a cage of each size is aimed at, from one cell.
    pub sizes: [usize; 7],
    /// How many cages a puzzle has.
    pub cages: RangeInclusive<usize>,
    pub most_singles: usize,
    /// After this many changes, a stall is mended with a given.
    pub recuts: usize,
}

impl Style {
    pub fn new(shape: &'static Shape, level: Level, symmetry: Symmetry) -> Self {
        // The counts of cages and single cells are those of a 9×9.
        let (mut sizes, (fewest, most), singles) = match level {
            Level::Beginner => ([4, 70, 24, 2, 0, 0, 0], (33, 41), 5),
            Level::Easy => ([2, 66, 26, 6, 0, 0, 0], (32, 38), 3),
            Level::Medium => ([0, 58, 24, 12, 5, 1, 0], (28, 34), 1),
            Level::Hard => ([0, 44, 22, 17, 11, 4, 2], (26, 31), 0),
            Level::Expert => ([0, 44, 16, 18, 13, 6, 3], (25, 30), 0),
        };
        sizes[shape.side.min(7)..].fill(0);
        let area = shape.size().area();
        // The smallest grid has few different puzzles unless it may have single cells and givens.
        let is_tiny = shape.side == SIDES[0];
        let spare = if is_tiny { 2 } else { 0 };
        Self {
            shape,
            level,
            symmetry,
            sizes,
            cages: fewest * area / MOST_CELLS..=(most * area).div_ceil(MOST_CELLS),
            most_singles: ((singles * area + MOST_CELLS / 2) / MOST_CELLS).max(spare),
            recuts: if level == Level::Beginner || is_tiny { area / 8 } else { usize::MAX },
        }
    }
}
