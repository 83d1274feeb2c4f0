//! The grid on the shared lattice, whose cells are our dots, whose links are our edges, and whose
//! faces are our cells.

use crate::base::{Cell, GridSize};
use crate::solve::lattice::{self, Offset, Plane, Point};

/// The side of the largest grid that is read. Its last dots take the inner half of the lattice's
/// margin, and what lies beyond them wraps round to the other margin.
pub(super) const LARGEST_SIDE: usize = lattice::LARGEST_SIDE;

/// The dots of a grid of `size` form a grid of this size.
pub(super) const fn dots(size: GridSize) -> GridSize {
    GridSize { width: size.width + 1, height: size.height + 1 }
}

pub(super) const fn face(cell: Cell) -> Point {
    Point::new(2 * cell.row + 3, 2 * cell.column + 3)
}

/// The way from a dot to one of its four cells, or from a cell to one of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Diagonal {
    pub is_down: bool,
    pub is_right: bool,
}

impl Diagonal {
    /// In reading order, so that opposite ways stand at positions that add to 3.
    pub const ALL: [Self; 4] = [
        Self::new(false, false),
        Self::new(false, true),
        Self::new(true, false),
        Self::new(true, true),
    ];

    const fn new(is_down: bool, is_right: bool) -> Self {
        Self { is_down, is_right }
    }

    pub const fn opposite(self) -> Self {
        Self::new(!self.is_down, !self.is_right)
    }

    /// The two ways along the other diagonal.
    pub const fn crossing(self) -> [Self; 2] {
        [Self::new(self.is_down, !self.is_right), Self::new(!self.is_down, self.is_right)]
    }

    fn signs(self) -> (i16, i16) {
        (if self.is_down { 1 } else { -1 }, if self.is_right { 1 } else { -1 })
    }

    pub fn step(self, from: Point, steps: i16) -> Point {
        let (down, right) = self.signs();
        from.step(Offset::new(down * steps, right * steps))
    }

    /// The two edges of a dot or a cell that lie this way: an upright step, then a level one.
    pub fn edges(self, from: Point) -> [Point; 2] {
        let (down, right) = self.signs();
        [from.step(Offset::new(down, 0)), from.step(Offset::new(0, right))]
    }

    /// The lattice row that lies so many steps from `y`.
    pub const fn row(self, y: usize, steps: usize) -> usize {
        if self.is_down { y + steps } else { y.wrapping_sub(steps) }
    }

    /// Gives each bit of a row the value of the one that lies so many steps from it.
    pub const fn fetch(self, bits: u64, steps: u32) -> u64 {
        if self.is_right { bits >> steps } else { bits << steps }
    }

    /// [`Self::edges`] for all of row `y` at once: whether each is in `plane`.
    pub fn edges_in(self, plane: &Plane, y: usize) -> [u64; 2] {
        [plane[self.row(y, 1)], self.fetch(plane[y], 1)]
    }
}
