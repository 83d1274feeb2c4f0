//! The genre's moves. All that signs ever show is that a cell is at least, or at most, some digit.

use super::board::{Cells, FutoshikiBoard, Way};
use crate::solve::digits::suppose::Supposition;
use crate::solve::digits::{Deduction, DigitSet, Slots};
use crate::text::{Strings, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Shared(Deduction),
    /// No cell that a sign leads to has the first rank.
    Extreme(Way),
    Limit(Limit, Ground),
    Suppose(Supposition),
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Shared(deduction)
    }
}

impl From<Supposition> for Move {
    fn from(supposition: Supposition) -> Self {
        Self::Suppose(supposition)
    }
}

/// `cell` has at least this `rank`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    pub way: Way,
    cell: u8,
    pub rank: u8,
}

/// Why a limit holds. Its technique's file has the argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Sign { written: u8 },
    Chain,
    Places { line: u8, digit: u8 },
    Fork { line: u8, slots: Slots },
}

impl Limit {
    pub fn new(way: Way, cell: usize, rank: u8) -> Self {
        Self { way, cell: cell as u8, rank }
    }

    pub fn cell(self) -> usize {
        self.cell.into()
    }

    /// The digits that it rules out.
    pub fn barred(self) -> DigitSet {
        self.way.ranks(DigitSet::up_to(self.rank - 1))
    }

    pub fn is_open(self, board: &FutoshikiBoard) -> bool {
        board.is_empty(self.cell()) && board.grid.options(self.cell()).meets(self.barred())
    }

    /// Adds it to `moves`, if it is news.
    pub fn offer(self, ground: Ground, board: &FutoshikiBoard, moves: &mut Vec<Move>) {
        if self.is_open(board) {
            moves.push(Move::Limit(self, ground));
        }
    }

    /// Its cell, `others`, and those through which the signs lead from them to it.
    pub fn with_links_from(self, others: Cells, board: &FutoshikiBoard) -> Cells {
        let (beyond, before) = (board.beyond(self.way), board.beyond(self.way.back()));
        let reached = others.iter().fold(Cells::EMPTY, |all, cell| all | beyond[cell]);
        reached & before[self.cell()] | others | Cells::only(self.cell())
    }

    /// "r1c2 is at least 3", for a cell of this name.
    pub fn clause(self, cell: &str, strings: &Strings) -> String {
        let (is_up, digit) = (self.way.is_up, self.way.rank(self.rank));
        say!(strings, if is_up { "futoshiki.at-least" } else { "futoshiki.at-most" }, cell, digit)
    }

    /// "r1c2 is greater than r1c1".
    pub fn comparison(self, cell: &str, other: &str, strings: &Strings) -> String {
        let is_up = self.way.is_up;
        say!(strings, if is_up { "futoshiki.greater" } else { "futoshiki.less" }, cell, other)
    }
}
