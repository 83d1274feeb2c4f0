//! A Sudoku with pencil marks, and its ladder.

use super::shape::{CellSet, LARGEST_SIDE, Shape};
use crate::base::bits::ones;
use crate::solve::digits::Candidates;
use crate::text::Strings;

pub(crate) struct SudokuBoard {
    pub shape: &'static Shape,
    pub grid: Candidates,
}

impl SudokuBoard {
    pub fn new(shape: &'static Shape, givens: &[u8]) -> Self {
        Self { shape, grid: Candidates::with_givens(shape.houses.clone(), shape.digits(), givens) }
    }

    /// For each digit, the empty cells that may hold it.
    pub fn places(&self) -> [CellSet; LARGEST_SIDE + 1] {
        let mut places = [0; LARGEST_SIDE + 1];
        for cell in (0..self.shape.peers.len()).filter(|&cell| self.grid.digit(cell).is_none()) {
            self.grid.options(cell).iter().for_each(|d| places[usize::from(d)] |= 1 << cell);
        }
        places
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        let has = |cell| CellSet::from(self.grid.options(cell).len() == count) << cell;
        (0..self.shape.peers.len()).map(has).sum()
    }

    /// Those of `cells` that may hold `digit`.
    pub fn holders(&self, (digit, cells): (u8, CellSet)) -> impl Iterator<Item = usize> + Clone {
        ones(cells).filter(move |&cell| self.grid.options(cell).contains(digit))
    }

    pub fn name(&self, cell: u8, strings: &Strings) -> String {
        strings.cell(self.grid.locate(cell.into()))
    }
}

impl Clone for SudokuBoard {
    fn clone(&self) -> Self {
        Self { shape: self.shape, grid: self.grid.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.shape = source.shape;
        self.grid.clone_from(&source.grid);
    }
}
