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
}
