//! A Calcudoku deduction, as plain data.

use super::lanes::{Lanes, MOST_LANES};
use super::watch::Lines;
use crate::solve::digits::suppose::Supposition;
use crate::solve::digits::{Candidates, Deduction, DigitSet, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// What follows from rows and columns alone.
    Latin(Deduction),
    Suppose(Supposition),
    /// Only `digits` complete the cage whose one empty cell is `cell`.
    Complete {
        cell: u8,
        digits: DigitSet,
    },
    /// The cells of `cage` keep only some of their candidates.
    Narrow {
        cage: u8,
        cut: Cut,
        cases: u8,
        reason: Reason,
    },
    /// `cage`, alone or with a `partner`, puts `digits` in `line`, so they leave `slots` of it.
    Claim {
        cage: u8,
        partner: Option<u8>,
        line: u8,
        slots: Slots,
        digits: DigitSet,
        cases: u8,
    },
}

/// Why a cage's cells lose candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// No filling has them.
    Combinations,
    /// `line` has no other place for `digit`.
    NeededDigit { line: u8, digit: u8 },
    /// They would leave `rival` nothing to put in `line`.
    Clash { line: u8, rival: u8 },
    /// They would spoil the total of `lines`.
    Total { lines: Lines, measure: Measure },
}

/// What is totalled over some lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Sum,
    Product,
    /// The sum's remainder by 2.
    Parity,
}

/// A few cells, and the candidates that each keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    len: u8,
    cells: [u8; MOST_LANES],
    kept: [DigitSet; MOST_LANES],
}

impl Cut {
    pub fn new(cells: &[u8], kept: Lanes) -> Self {
        Self {
            len: cells.len() as u8,
            cells: std::array::from_fn(|lane| cells.get(lane).copied().unwrap_or(0)),
            kept: std::array::from_fn(|lane| kept.get(lane)),
        }
    }

    fn iter(&self) -> impl Iterator<Item = (usize, DigitSet)> {
        self.cells[..self.len.into()].iter().map(|&cell| cell.into()).zip(self.kept)
    }

    /// The cells that would lose candidates, with those that they keep.
    pub fn changes(&self, grid: &Candidates) -> impl Iterator<Item = (usize, DigitSet)> {
        self.iter().filter(|&(cell, kept)| !grid.options(cell).is_subset_of(kept))
    }

    pub fn is_open(&self, grid: &Candidates) -> bool {
        self.changes(grid).next().is_some()
    }
}

impl From<Deduction> for Move {
    fn from(deduction: Deduction) -> Self {
        Self::Latin(deduction)
    }
}

impl From<Supposition> for Move {
    fn from(supposition: Supposition) -> Self {
        Self::Suppose(supposition)
    }
}

impl Move {
    pub fn is_open(&self, grid: &Candidates) -> bool {
        match *self {
            Self::Latin(deduction) => deduction.is_open(grid),
            Self::Suppose(supposition) => supposition.is_open(grid),
            Self::Complete { cell, digits } => {
                let options = grid.options(cell.into());
                grid.digit(cell.into()).is_none()
                    && options.meets(digits)
                    && !(options.is_subset_of(digits) && options.has_several())
            }
            Self::Narrow { ref cut, .. } => cut.is_open(grid),
            Self::Claim { line, slots, digits, .. } => {
                grid.places(line.into(), digits).meets(slots)
            }
        }
    }

    pub fn apply(&self, grid: &mut Candidates) {
        match *self {
            Self::Latin(deduction) => deduction.apply(grid),
            Self::Suppose(supposition) => supposition.apply(grid),
            Self::Complete { cell, digits } => {
                match (grid.options(cell.into()) & digits).single() {
                    Some(digit) => grid.place(cell.into(), digit),
                    None => drop(grid.restrict(cell.into(), digits)),
                }
            }
            Self::Narrow { ref cut, .. } => {
                for (cell, kept) in cut.iter() {
                    grid.restrict(cell, kept);
                }
            }
            Self::Claim { line, slots, digits, .. } => {
                grid.eliminate_in(line.into(), slots, digits);
            }
        }
    }

    pub fn cases(&self) -> u32 {
        match *self {
            Self::Latin(deduction) => deduction.cases(),
            Self::Suppose(supposition) => supposition.cases(),
            Self::Complete { digits, .. } => digits.len() as u32,
            Self::Narrow { cases, .. } | Self::Claim { cases, .. } => cases.into(),
        }
    }
}
