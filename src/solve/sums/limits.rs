//! Limits: the least and the most that a line's other cells can make.
//!
//! Give every other empty cell its lowest candidate, raising any that would repeat. What is left of
//! the sum is the most that the last cell can hold: if 12 is shared with two cells that are both 4
//! or more, they take at least 4+5, which leaves at most 3. The highest candidates work likewise.

use super::line::{self, Line};
use super::step::{Kind, SumStep};
use super::table::{DIGITS, LONGEST_LINE, sum_of};
use crate::solve::digits::{Candidates, DigitSet, Watch};

const WATCH: Watch = Watch::own(15);

/// Which limit of one cell is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    Upper,
    Lower,
}

/// Finds the steps in lines with three empty cells or more: for each, the one that rules out most.
pub(crate) fn find<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, WATCH, moves, |line| {
        let cells = line.empty_cells().filter(|_| line.grid.open(line.house).len() > 2);
        let limits = cells.flat_map(|cell| [Limit::Upper, Limit::Lower].map(|limit| (cell, limit)));
        let losses = limits.map(|(cell, limit)| {
            (cell, limit, line.grid.options(cell) - limit.allowed(line, cell))
        });
        let (cell, limit, _) = losses
            .filter(|(.., lost)| !lost.is_empty())
            .min_by_key(|(.., lost)| LONGEST_LINE - lost.len())?;
        Some(SumStep::new(line, Kind::Limit { cell: cell as u16, limit }))
    });
}

impl Limit {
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

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn low_limits_elsewhere_cap_a_cell() {
        let (text, cases, after) = step(find, 21, "=9 456 . 457").unwrap();
        let expected = "Row 1 needs 12 from its empty cells. All but r1c3 make at least 4+5, \
                        so r1c3 is at most 3.";
        assert_eq!((&*text, cases, &*after), (expected, 1, "=9 456 123 457"));
    }

    #[test]
    fn high_limits_elsewhere_raise_a_cell() {
        let (text, _, after) = step(find, 12, "123 123 .").unwrap();
        assert!(text.ends_with("at most 2+3, so r1c3 is at least 7."), "{text}");
        assert_eq!(after, "123 123 789");
        assert_eq!(step(find, 15, ". . ."), None);
    }
}
