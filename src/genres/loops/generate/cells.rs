//! A set of cells, as bits.

use crate::base::bits::ones;
use crate::base::{Cell, GridSize};

/// The longest side that is generated.
pub(super) const LONGEST_SIDE: usize = 20;

/// A bit for each column, in a word for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells(pub [u32; LONGEST_SIDE]);

impl Cells {
    pub fn from_rows(row: impl FnMut(usize) -> u32) -> Self {
        Self(std::array::from_fn(row))
    }

    /// Every cell of a grid.
    pub fn all(size: GridSize) -> Self {
        Self::from_rows(|row| if row < size.height { (1 << size.width) - 1 } else { 0 })
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row] >> cell.column & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row] |= 1 << cell.column;
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize
    }

    pub fn without(&self, other: &Self) -> Self {
        Self::from_rows(|row| self.0[row] & !other.0[row])
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows = self.0.into_iter().enumerate();
        rows.flat_map(|(row, word)| ones(word).map(move |column| Cell::new(row, column)))
    }

    /// The row below `row`; empty after the last.
    pub fn below(&self, row: usize) -> u32 {
        self.0.get(row + 1).copied().unwrap_or(0)
    }

    /// The set with all eight neighbours of its cells, some of them beyond the grid.
    pub fn widened(&self) -> Self {
        Self::from_rows(|row| {
            let upright = self.0[row.saturating_sub(1)] | self.0[row] | self.below(row);
            upright << 1 | upright | upright >> 1
        })
    }

    /// How many cells of the 3×3 block about `cell` are in the set.
    pub fn count_around(&self, cell: Cell) -> u32 {
        let rows = &self.0[cell.row.saturating_sub(1)..LONGEST_SIDE.min(cell.row + 2)];
        rows.iter().fold(0, |block, row| block << 3 | (row << 1 >> cell.column & 7)).count_ones()
    }

    /// How many quarters of a grid of `size` have none of the cells. A middle row or column
    /// counts for neither side.
    pub fn empty_quarters(&self, size: GridSize) -> usize {
        let left = (1 << (size.width / 2)) - 1;
        let sides = [left, left << size.width.div_ceil(2)];
        let halves = [&self.0[..size.height / 2], &self.0[size.height.div_ceil(2)..]];
        let columns = halves.map(|rows| rows.iter().fold(0, |all, row| all | row));
        columns.iter().flat_map(|used| sides.map(|side| used & side)).filter(|&u| u == 0).count()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
