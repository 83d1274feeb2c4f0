//! A grid of pixels that are filled or blank, and the patches that they form.

use crate::base::{Cell, GridSize};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    pub size: GridSize,
    filled: Vec<bool>,
}

impl Mask {
    pub fn new(size: GridSize, is_filled: &dyn Fn(Cell) -> bool) -> Self {
        Self { size, filled: size.cells().map(is_filled).collect() }
    }

    pub fn of(size: GridSize, pixels: &[Cell]) -> Self {
        let mut mask = Self { size, filled: vec![false; size.area()] };
        pixels.iter().for_each(|&pixel| mask.set(pixel, true));
        mask
    }

    /// All is blank beyond its edges.
    pub fn has(&self, pixel: Cell) -> bool {
        pixel.row < self.size.height
            && pixel.column < self.size.width
            && self.filled[self.size.index(pixel)]
    }

    pub fn set(&mut self, pixel: Cell, is_filled: bool) {
        self.filled[self.size.index(pixel)] = is_filled;
    }

    pub fn count(&self) -> usize {
        self.filled.iter().filter(|&&is_filled| is_filled).count()
    }

    /// The filled pixels, in reading order.
    pub fn pixels(&self) -> Vec<Cell> {
        self.size.cells().filter(|&pixel| self.has(pixel)).collect()
    }

    pub fn inverted(&self) -> Self {
        Self::new(self.size, &|pixel| !self.has(pixel))
    }

    pub fn is_at_edge(&self, pixel: Cell) -> bool {
        self.size.neighbours(pixel).count() < 4
    }

    /// Without its blank border.
    pub fn cropped(&self) -> Self {
        let (corner, size) = bounds(&self.pixels());
        Self::new(size, &|at| self.has(Cell::new(corner.row + at.row, corner.column + at.column)))
    }

    /// With a blank border.
    pub fn padded(&self, border: usize) -> Self {
        let GridSize { width, height } = self.size;
        Self::new(GridSize { width: width + 2 * border, height: height + 2 * border }, &|at| {
            self.has(Cell::new(at.row.wrapping_sub(border), at.column.wrapping_sub(border)))
        })
    }

    /// With every pixel that is within `reach` rows and columns of a filled one.
    pub fn grown(&self, reach: usize) -> Self {
        let near = |at: usize| at.saturating_sub(reach)..at + reach + 1;
        let wide = Self::new(self.size, &|at| {
            near(at.column).any(|column| self.has(Cell { column, ..at }))
        });
        Self::new(self.size, &|at| near(at.row).any(|row| wide.has(Cell { row, ..at })))
    }

    /// The connected patches of filled pixels.
    pub fn pieces(&self) -> Vec<Vec<Cell>> {
        let (mut left, mut pieces) = (self.clone(), Vec::new());
        let mut take = |pixel: &Cell| std::mem::take(&mut left.filled[self.size.index(*pixel)]);
        for start in self.size.cells() {
            if !take(&start) {
                continue;
            }
            let (mut piece, mut next) = (vec![start], 0);
            while let Some(&pixel) = piece.get(next) {
                piece.extend(self.size.neighbours(pixel).filter(&mut take));
                next += 1;
            }
            pieces.push(piece);
        }
        pieces
    }

    /// The patches of blank pixels that do not reach an edge.
    pub fn holes(&self) -> Vec<Vec<Cell>> {
        let mut blanks = self.inverted().pieces();
        blanks.retain(|patch| !patch.iter().any(|&pixel| self.is_at_edge(pixel)));
        blanks
    }

    pub fn without_holes(&self) -> Self {
        Self::of(self.size, &[self.pixels(), self.holes().concat()].concat())
    }

    /// The first 2×2 block, in reading order, whose two filled pixels meet only at a corner.
    pub fn checkered_block(&self) -> Option<[Cell; 4]> {
        let block_at = |Cell { row, column }| {
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, on)| Cell::new(row + down, column + on))
        };
        self.size.cells().map(block_at).find(|block| {
            let [a, b, c, d] = block.map(|pixel| self.has(pixel));
            a == d && b == c && a != b
        })
    }

    pub fn has_one_outline(&self) -> bool {
        self.checkered_block().is_none() && self.pieces().len() == 1 && self.holes().is_empty()
    }
}

/// The first corner and the size of the smallest box around `pixels`.
pub(super) fn bounds(pixels: &[Cell]) -> (Cell, GridSize) {
    let span = |along: fn(&Cell) -> usize| {
        let first = pixels.iter().map(along).min().unwrap_or(0);
        (first, pixels.iter().map(along).max().map_or(0, |last| last + 1 - first))
    };
    let ((top, height), (left, width)) = (span(|pixel| pixel.row), span(|pixel| pixel.column));
    (Cell::new(top, left), GridSize { width, height })
}
