//! A line's last cell.
//!
//! When every cell of a line but one is filled, that one holds what the others leave of the sum.

use super::line::{self, Line};
use super::step::{Kind, SumStep};
use super::table::DIGITS;
use crate::solve::digits::{Candidates, Watch};

const WATCH: Watch = Watch::own(8);
const BROKEN_WATCH: Watch = Watch::own(9);

pub(crate) fn find<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, WATCH, moves, |line| {
        let slot = line.grid.open(line.house).single()?;
        let cell = line.grid.houses()[line.house].cell(slot);
        let digit = line.rest().filter(|&rest| Some(rest) <= DIGITS.highest())?;
        let step = SumStep::new(line, Kind::LastCell { cell: cell as u16, digit });
        line.grid.options(cell).contains(digit).then_some(step)
    });
}

/// The first line whose sum is plainly out of reach, after a wrong supposition: it has no
/// combination left, or only one, which does not suit its candidates.
pub(crate) fn broken_line(grid: &mut Candidates, sums: &[u8]) -> Option<usize> {
    for house in line::summed(grid, sums) {
        if grid.is_unsettled(house, BROKEN_WATCH) {
            let line = Line::new(grid, sums, house);
            let suits = |set| line.cell_against(set).is_none() && set.is_subset_of(line.room());
            let mut sets = line.plain_sets();
            if !sets.next().is_some_and(|first| sets.next().is_some() || suits(first)) {
                return Some(house);
            }
            grid.settle(house, BROKEN_WATCH);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::super::testing::{row, step};
    use super::*;

    #[test]
    fn the_last_cell_makes_up_the_sum() {
        let (text, cases, after) = step(find, 15, "=2 . =9").unwrap();
        assert_eq!(text, "Row 1 has 11 of its 15, so r1c2 is 4.");
        assert_eq!((cases, &*after), (1, "=2 =4 =9"));
        assert_eq!(step(find, 15, "=2 . ."), None);
    }

    #[test]
    fn a_sum_out_of_reach_is_a_contradiction_and_no_step() {
        for (sum, drawing) in [(15, "=2 =3"), (4, "=2 ."), (30, "=2 ."), (3, "=9 ."), (4, "25 .")] {
            assert_eq!(step(find, sum, drawing), None);
            assert_eq!(broken_line(&mut row(drawing), &[sum]), Some(0), "{sum}: {drawing}");
        }
        assert_eq!(broken_line(&mut row("=2 =3"), &[5]), None);
        assert_eq!(broken_line(&mut row("=2 . ."), &[6]), None);
    }
}
