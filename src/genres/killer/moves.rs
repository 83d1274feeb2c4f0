//! The genre's deductions, as plain data.

use super::board::KillerBoard;
use super::shape::Cells;
use crate::solve::digits::suppose::Supposition;
use crate::solve::digits::{Candidates, Deduction, DigitSet};
use crate::solve::sudoku::SudokuMove;
use crate::solve::sums::SumStep;

/// The most cells that the rule of 45 may leave over.
pub(super) const MOST_LEFT_OVER: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Sudoku(SudokuMove),
    Sum(SumStep),
    Leftover(Leftover),
    Strike(Strike),
    Suppose(Supposition),
}

/// The rule of 45 in a zone: the cells `inside` it less those `outside` it make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leftover {
    pub zone: usize,
    pub inside: Cells,
    pub outside: Cells,
    pub total: i32,
    /// What each of its cells keeps, in reading order.
    pub kept: [DigitSet; MOST_LEFT_OVER],
    pub cases: u8,
}

impl Leftover {
    pub fn cells(&self) -> Cells {
        self.inside | self.outside
    }

    /// The cell that it fills, with its digit.
    pub fn placement(&self) -> Option<(usize, u8)> {
        Some((self.cells().single()?, self.kept[0].single()?))
    }

    /// The cells that would lose candidates, with those that they keep.
    pub fn changes(&self, grid: &Candidates) -> impl Iterator<Item = (usize, DigitSet)> {
        let cells = self.cells().iter().zip(self.kept);
        cells.filter(|&(cell, kept)| !grid.options(cell).is_subset_of(kept))
    }

    pub fn is_open(&self, grid: &Candidates) -> bool {
        match self.placement() {
            Some((cell, _)) => grid.digit(cell).is_none(),
            None => self.changes(grid).next().is_some(),
        }
    }

    pub fn apply(&self, grid: &mut Candidates) {
        if let Some((cell, digit)) = self.placement() {
            return grid.place(cell, digit);
        }
        for (cell, kept) in self.cells().iter().zip(self.kept) {
            grid.restrict(cell, kept);
        }
    }
}

/// `digits` leave `victims`, because of what cages can put in a row, column or box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strike {
    pub victims: Cells,
    pub digits: DigitSet,
    pub house: usize,
    pub reason: Reason,
    pub cases: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// `cage` must hold the digits, and has places for them only in the house.
    Claim { cage: usize },
    /// The house has places for the `confined` digits only in `cage`.
    Confined { cage: usize, confined: DigitSet },
    /// Some combinations of `cage` leave nothing for other cages or cells of the house.
    Clash { cage: usize },
    /// Two cages or cells use the digits between them. Each is known by its first empty cell.
    Pair([u8; 2]),
}

impl Strike {
    pub fn is_open(&self, board: &KillerBoard) -> bool {
        board.options(self.victims).meets(self.digits)
    }

    pub fn apply(&self, grid: &mut Candidates) {
        for cell in self.victims.iter() {
            grid.eliminate(cell, self.digits);
        }
    }
}

impl From<Deduction> for Move {
    fn from(step: Deduction) -> Self {
        Self::Sudoku(step.into())
    }
}

impl From<SudokuMove> for Move {
    fn from(step: SudokuMove) -> Self {
        Self::Sudoku(step)
    }
}

impl From<SumStep> for Move {
    fn from(step: SumStep) -> Self {
        Self::Sum(step)
    }
}

impl From<Supposition> for Move {
    fn from(step: Supposition) -> Self {
        Self::Suppose(step)
    }
}
