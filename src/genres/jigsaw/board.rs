//! A Jigsaw Sudoku with pencil marks, and its moves.

use std::sync::Arc;

use super::layout::Layout;
use super::leftovers::Leftovers;
use crate::solve::digits::{Candidates, Deduction};
use crate::solve::sudoku::SudokuMove;

pub(super) struct JigsawBoard {
    pub layout: Arc<Layout>,
    pub grid: Candidates,
}

impl JigsawBoard {
    pub fn new(layout: &Arc<Layout>, givens: &[u8]) -> Self {
        let grid = Candidates::with_givens(Arc::clone(&layout.houses), layout.digits(), givens);
        Self { layout: Arc::clone(layout), grid }
    }
}

impl AsMut<Candidates> for JigsawBoard {
    fn as_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }
}

impl Clone for JigsawBoard {
    fn clone(&self) -> Self {
        Self { layout: Arc::clone(&self.layout), grid: self.grid.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.layout.clone_from(&source.layout);
        self.grid.clone_from(&source.grid);
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Sudoku(SudokuMove),
    Leftovers(Leftovers),
}

impl From<SudokuMove> for Move {
    fn from(step: SudokuMove) -> Self {
        Self::Sudoku(step)
    }
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Sudoku(deduction.into())
    }
}
