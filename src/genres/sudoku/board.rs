//! A Sudoku with pencil marks.

use super::shape::Shape;
use crate::solve::digits::Candidates;

pub(crate) struct SudokuBoard {
    pub grid: Candidates,
}

impl SudokuBoard {
    pub fn new(shape: &Shape, givens: &[u8]) -> Self {
        Self { grid: Candidates::with_givens(shape.houses.clone(), shape.digits(), givens) }
    }
}

impl AsMut<Candidates> for SudokuBoard {
    fn as_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }
}

impl Clone for SudokuBoard {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
    }
}
