//! Cells, grid sizes, and the ways a grid can be turned.

use std::fmt;

use serde::{Serialize, Serializer};

/// A cell, counted from 0. It is `[row, column]` in JSON, and r1c1 to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct GridSize {
    pub width: usize,
    pub height: usize,
}

impl GridSize {
    pub const fn square(side: usize) -> Self {
        Self { width: side, height: side }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    pub const fn is_square(self) -> bool {
        self.width == self.height
    }

    /// The cell's position in reading order.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Cell::new(row, column)))
    }

    /// The cells above, left of, right of and below `cell` that are in the grid.
    pub fn neighbours(self, Cell { row, column }: Cell) -> impl Iterator<Item = Cell> {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(above, column), (row, left), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(move |&(row, column)| row < self.height && column < self.width)
            .map(|(row, column)| Cell::new(row, column))
    }
}

impl fmt::Display for GridSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

/// One of the eight rotations and reflections of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transform(u8);

impl Transform {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Whether rows become columns.
    pub fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// The size that a grid of `size` has afterwards.
    pub fn size(self, size: GridSize) -> GridSize {
        if self.transposes() { GridSize { width: size.height, height: size.width } } else { size }
    }

    /// The cells of a grid of `size`, in the order in which the transformed grid is read.
    pub fn reading_order(self, size: GridSize) -> impl Iterator<Item = Cell> {
        self.size(size).cells().map(move |Cell { row, column }| {
            let (row, column) = if self.transposes() { (column, row) } else { (row, column) };
            Cell::new(
                if self.0 & 2 != 0 { size.height - 1 - row } else { row },
                if self.0 & 1 != 0 { size.width - 1 - column } else { column },
            )
        })
    }
}

/// The symmetry that a section asks of its puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    None,
    /// A half turn.
    Rotational,
    /// Left to right.
    Mirror,
}

impl Symmetry {
    /// The cell that must match `cell`; itself where none must.
    pub fn partner(self, cell: Cell, size: GridSize) -> Cell {
        match self {
            Self::None => cell,
            Self::Rotational => Cell::new(size.height - 1 - cell.row, size.width - 1 - cell.column),
            Self::Mirror => Cell::new(cell.row, size.width - 1 - cell.column),
        }
    }
}
