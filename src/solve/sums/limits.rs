//! Limits: the least and the most that a line's other cells can make.
//!
//! Give every other empty cell its lowest candidate, raising any that would repeat. What is left of
//! the sum is the most that the last cell can hold: if 12 is shared with two cells that are both 4
//! or more, they take at least 4+5, which leaves at most 3. The highest candidates work likewise.
//!
//! Where the bound only restates that three cells or more use up as many digits, it is as hard as
//! that subset. A triple has a technique of its own, and a larger one has a higher rung here.

use std::ops::RangeInclusive;

use super::limit::Limit;
use super::line;
use super::step::{Kind, SumStep};
use super::table::LONGEST_LINE;
use crate::solve::digits::{Candidates, Watch};

/// Finds the steps that hide no subset larger than a pair.
pub(crate) fn plain<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    find(grid, sums, 0..=2, Watch::own(15), moves);
}

/// Finds the steps that hide a subset of four cells or more.
pub(crate) fn crowded<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    find(grid, sums, 4..=LONGEST_LINE, Watch::own(7), moves);
}

/// Finds the steps in lines with three empty cells or more: for each, the one that rules out most.
fn find<M: From<SumStep>>(
    grid: &mut Candidates,
    sums: &[u8],
    subsets: RangeInclusive<usize>,
    watch: Watch,
    moves: &mut Vec<M>,
) {
    line::search(grid, sums, watch, moves, |line| {
        let cells = line.empty_cells().filter(|_| line.grid.open(line.house).len() > 2);
        let limits = cells.flat_map(|cell| [Limit::Upper, Limit::Lower].map(|limit| (cell, limit)));
        let losses = limits.map(|(cell, limit)| {
            (cell, limit, line.grid.options(cell) - limit.allowed(line, cell))
        });
        let (cell, limit, _) = losses
            .filter(|(.., lost)| !lost.is_empty())
            .filter(|&(cell, limit, lost)| subsets.contains(&limit.hidden_subset(line, cell, lost)))
            .min_by_key(|(.., lost)| LONGEST_LINE - lost.len())?;
        Some(SumStep::new(line, Kind::Limit { cell: cell as u16, limit }))
    });
}

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn low_limits_elsewhere_cap_a_cell() {
        let (text, cases, after) = step(plain, 21, "=9 456 . 457").unwrap();
        let expected = "Row 1 needs 12 from its empty cells. All but r1c3 have 4 and 4 as their \
                        lowest candidates; with no repeats they make at least 4+5, so r1c3 is at \
                        most 3.";
        assert_eq!((&*text, cases, &*after), (expected, 1, "=9 456 123 457"));
    }

    #[test]
    fn high_limits_elsewhere_raise_a_cell() {
        let (text, _, after) = step(plain, 12, "123 123 .").unwrap();
        assert!(text.ends_with("at most 2+3, so r1c3 is at least 7."), "{text}");
        assert_eq!(after, "123 123 789");
        assert_eq!(step(plain, 15, ". . ."), None);
    }

    #[test]
    fn a_limit_that_is_a_naked_quad_has_a_higher_rung() {
        let drawing = "6789 6789 6789 6789 23 23 45 456789";
        assert_eq!(step(plain, 44, drawing), None);
        let (_, _, after) = step(crowded, 44, drawing).unwrap();
        assert_eq!(after, "6789 6789 6789 6789 23 23 45 45");
        assert_eq!(step(crowded, 21, "=9 456 . 457"), None);
    }
}
