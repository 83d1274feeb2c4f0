//! The genre's deductions, as plain data.

use super::board::SudokuBoard;
use super::techniques::chains::Chain;
use super::techniques::locked::Locked;
use super::techniques::xyz_wing::XyzWing;
use crate::solve::digits::Deduction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Shared(Deduction),
    Locked(Locked),
    Chain(Chain),
    XyzWing(XyzWing),
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Shared(deduction)
    }
}

impl From<Locked> for Move {
    fn from(step: Locked) -> Self {
        Self::Locked(step)
    }
}

impl From<Chain> for Move {
    fn from(step: Chain) -> Self {
        Self::Chain(step)
    }
}

impl From<XyzWing> for Move {
    fn from(step: XyzWing) -> Self {
        Self::XyzWing(step)
    }
}

impl SudokuBoard {
    /// The digit that one of Sudoku's own moves rules out, and the cells that still have it.
    pub fn victims(&self, step: &Move) -> (u8, impl Iterator<Item = usize> + Clone) {
        let (digit, cells) = match step {
            Move::Shared(_) => (0, 0),
            Move::Locked(locked) => locked.targets(self.shape),
            Move::Chain(chain) => chain.targets(self.shape),
            Move::XyzWing(wing) => wing.targets(self.shape),
        };
        (digit, self.holders((digit, cells)))
    }
}
