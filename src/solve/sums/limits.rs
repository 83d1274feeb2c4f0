//! Limits: the least and the most that a line's other cells can make.
//!
//! Give every other empty cell its lowest candidate, raising any that would repeat. What is left of
//! the sum is the most that the last cell can hold: if 12 is shared with two cells that are both 4
//! or more, they take at least 4+5, which leaves at most 3. The highest candidates work likewise.

use super::limit::Limit;
use super::line;
use super::step::{Kind, SumStep};
use super::table::LONGEST_LINE;
use crate::solve::digits::{Candidates, Watch};

const WATCH: Watch = Watch::own(15);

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
