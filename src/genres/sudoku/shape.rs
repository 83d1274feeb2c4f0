//! The three sizes of grid, each with its houses as lists and as bit sets.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::base::{Cell, GridSize, Result};
use crate::genres::lacking;
use crate::solve::digits::{DigitSet, HouseKind, Houses};

pub(super) const SIDES: [usize; 3] = [4, 6, 9];
pub(super) const LARGEST_SIDE: usize = 9;
pub(super) const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

/// Cells as bits, in reading order.
pub(super) type CellSet = u128;

pub(crate) struct Shape {
    pub side: usize,
    pub box_size: GridSize,
    /// The rows, the columns, then the boxes.
    pub houses: Arc<Houses>,
    pub house_cells: Vec<CellSet>,
    /// For each cell, its row, column and box.
    pub houses_of: Vec<[usize; 3]>,
    /// For each cell, the others that share a house with it.
    pub peers: Vec<CellSet>,
}

impl Shape {
    pub fn of(side: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        let index = SIDES.iter().position(|&known| known == side)?;
        Some(SHAPES[index].get_or_init(|| Self::new(side)))
    }

    fn new(side: usize) -> Self {
        let (size, digits) = (GridSize::square(side), DigitSet::up_to(side as u8));
        let box_size = GridSize { width: side / side.isqrt(), height: side.isqrt() };
        let mut houses = Houses::lines(side, digits);
        for number in 0..side {
            let cells = size.cells().filter(|&cell| box_number(box_size, cell) == number);
            houses.add(HouseKind::Box, cells.map(|cell| size.index(cell)), digits);
        }
        let house_cells: Vec<CellSet> =
            houses.all().iter().map(|house| house.cells().map(|cell| 1 << cell).sum()).collect();
        let seen_from = |cell| houses.of(cell).fold(0, |all, (house, _)| all | house_cells[house]);
        let peers = (0..size.area()).map(|cell| seen_from(cell) & !(1 << cell)).collect();
        let houses_of = size
            .cells()
            .map(|cell| [cell.row, side + cell.column, 2 * side + box_number(box_size, cell)]);
        let houses_of = houses_of.collect();
        Self { side, box_size, houses: Arc::new(houses), house_cells, houses_of, peers }
    }

    pub fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side as u8)
    }

    pub fn lines(&self) -> Range<usize> {
        0..2 * self.side
    }

    pub fn boxes(&self) -> Range<usize> {
        2 * self.side..3 * self.side
    }

    /// The box that `cell` is in, as a house.
    pub fn box_of(&self, cell: Cell) -> usize {
        self.boxes().start + box_number(self.box_size, cell)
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

/// As many boxes stand side by side as a box has rows.
fn box_number(box_size: GridSize, cell: Cell) -> usize {
    cell.row / box_size.height * box_size.height + cell.column / box_size.width
}
