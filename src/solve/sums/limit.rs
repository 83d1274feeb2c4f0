//! The least and the most that one cell of a line can hold.

use super::line::Line;
use super::table::{DIGITS, LONGEST_LINE, sum_of};
use crate::solve::digits::DigitSet;

/// Which limit of one cell is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    Upper,
    Lower,
}

impl Limit {
    /// The lowest of a cell's `options` for an upper limit, or else the highest.
    pub fn extreme(self, options: DigitSet) -> Option<u8> {
        if self == Self::Upper { options.lowest() } else { options.highest() }
    }

    /// The lowest different digits that the empty cells but `cell` could have, for an upper limit,
    /// or else the highest. A digit that is taken gives way to the next, candidate or not, which
    /// keeps the total true whatever the order of the cells.
    pub fn others(self, line: Line<'_>, cell: usize) -> DigitSet {
        let free = DIGITS - line.grid.placed(line.house);
        let others = line.empty_cells().filter(|&other| other != cell);
        others.map(|other| line.grid.options(other)).fold(DigitSet::EMPTY, |taken, options| {
            let left = free - taken;
            let digit = match self {
                Self::Upper => {
                    options.lowest().and_then(|d| (left - DigitSet::up_to(d - 1)).lowest())
                }
                Self::Lower => {
                    options.highest().and_then(|d| (left & DigitSet::up_to(d)).highest())
                }
            };
            taken | digit.map_or(DigitSet::EMPTY, DigitSet::only)
        })
    }

    /// What `cell` would have to be if the others were at their extreme.
    pub fn bound(self, line: Line<'_>, cell: usize) -> u8 {
        line.rest().unwrap_or(0).saturating_sub(sum_of(self.others(line, cell)))
    }

    /// The digits within the limit.
    pub fn allowed(self, line: Line<'_>, cell: usize) -> DigitSet {
        let up_to = |digit: u8| DigitSet::up_to(digit.min(LONGEST_LINE as u8));
        match self {
            Self::Upper => up_to(self.bound(line, cell)),
            Self::Lower => DIGITS - up_to(self.bound(line, cell).saturating_sub(1)),
        }
    }

    /// The size of the naked subset that alone accounts for the `lost` candidates of `cell`, or 0:
    /// some other cells whose candidates lie among just as many of the digits beyond the limit.
    pub fn hidden_subset(self, line: Line<'_>, cell: usize, lost: DigitSet) -> usize {
        let free = DIGITS - line.grid.placed(line.house);
        let beyond = |digit: u8| match self {
            Self::Upper => free - DigitSet::up_to(digit - 1),
            Self::Lower => free & DigitSet::up_to(digit),
        };
        let is_subset = |digits: &DigitSet| {
            let others = line.empty_cells().filter(|&other| other != cell);
            let members = others.filter(|&other| line.grid.options(other).is_subset_of(*digits));
            members.count() == digits.len()
        };
        let covering = free.iter().map(beyond).filter(|&digits| lost.is_subset_of(digits));
        covering.filter(is_subset).map(DigitSet::len).min().unwrap_or(0)
    }
}
