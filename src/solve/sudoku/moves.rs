//! Sudoku's deductions, as plain data.

use super::chains::Chain;
use super::locked::Locked;
use super::xyz_wing::XyzWing;
use crate::base::Cell;
use crate::solve::Wording;
use crate::solve::digits::{Candidates, CellSet, Deduction, DigitSet};
use crate::solve::sketch::Sketch;
use crate::text::Strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SudokuMove {
    Shared(Deduction),
    Locked(Locked),
    Chain(Chain),
    XyzWing(XyzWing),
}

impl From<Deduction> for SudokuMove {
    fn from(step: Deduction) -> Self {
        Self::Shared(step)
    }
}

impl From<Locked> for SudokuMove {
    fn from(step: Locked) -> Self {
        Self::Locked(step)
    }
}

impl From<Chain> for SudokuMove {
    fn from(step: Chain) -> Self {
        Self::Chain(step)
    }
}

impl From<XyzWing> for SudokuMove {
    fn from(step: XyzWing) -> Self {
        Self::XyzWing(step)
    }
}

impl SudokuMove {
    /// The digit that one of Sudoku's own moves rules out, and the cells that it rules it out of.
    fn targets(&self, grid: &Candidates) -> (u8, CellSet) {
        let sight = grid.houses().sight();
        match self {
            Self::Shared(_) => (0, CellSet::EMPTY),
            Self::Locked(locked) => locked.targets(sight),
            Self::Chain(chain) => chain.targets(sight),
            Self::XyzWing(wing) => wing.targets(sight),
        }
    }

    #[inline]
    pub fn is_open(&self, grid: &Candidates) -> bool {
        match self {
            Self::Shared(deduction) => deduction.is_open(grid),
            _ => grid.holders(self.targets(grid)).next().is_some(),
        }
    }

    #[inline]
    pub fn apply(&self, grid: &mut Candidates) {
        if let Self::Shared(deduction) = self {
            return deduction.apply(grid);
        }
        let (digit, cells) = self.targets(grid);
        for cell in cells.iter() {
            grid.eliminate(cell, DigitSet::only(digit));
        }
    }

    pub fn cases(&self) -> u32 {
        match self {
            Self::Shared(deduction) => deduction.cases(),
            Self::Locked(_) => 1,
            Self::Chain(chain) => chain.cases(),
            Self::XyzWing(_) => XyzWing::CASES,
        }
    }

    /// The cells whose digits and candidates it rests on.
    pub fn uses(&self, grid: &Candidates) -> Vec<Cell> {
        let cells = match self {
            Self::Shared(deduction) => return deduction.uses(grid),
            Self::Locked(locked) => return grid.cells_in(locked.source()),
            Self::Chain(chain) => chain.cells(),
            Self::XyzWing(wing) => wing.cells(),
        };
        cells.into_iter().map(|cell| grid.locate(cell)).collect()
    }

    /// Describes the move before it is made.
    pub fn describe(&self, grid: &Candidates, strings: &Strings) -> Wording {
        let cells: Vec<_> = grid.holders(self.targets(grid)).map(|it| grid.locate(it)).collect();
        let victims = strings.cells(cells.iter().copied());
        let (text, place) = match self {
            Self::Shared(deduction) => return deduction.describe(grid, strings),
            Self::Locked(locked) => locked.describe(grid, &victims, strings),
            Self::Chain(chain) => chain.describe(grid, &victims, strings),
            Self::XyzWing(wing) => wing.describe(grid, &victims, strings),
        };
        Wording { text, place, brief: None, cells }
    }

    pub fn sketch(&self, grid: &Candidates, strings: &Strings) -> Sketch {
        match self {
            Self::Shared(deduction) => deduction.sketch(grid, strings),
            Self::Locked(locked) => locked.sketch(grid, strings),
            Self::Chain(chain) => chain.sketch(grid, strings),
            Self::XyzWing(wing) => wing.sketch(grid, strings),
        }
    }
}
