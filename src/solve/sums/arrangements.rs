//! The arrangements of one line.
//!
//! Take each combination that is left, and write out every order in which its digits fit the
//! cells. A candidate that none of them uses is ruled out. With only two empty cells this is easy:
//! if they add up to 6 and the first is 1 or 2, the second is 5 or 4.

use super::line::{self, Line};
use super::step::{Kind, SumStep};
use super::table::LONGEST_LINE;
use crate::solve::digits::{Candidates, DigitSet, Watch};
use crate::solve::ladder::MOST_CASES;

/// Finds the steps in lines with two empty cells.
pub(crate) fn of_two<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, Watch::own(13), moves, |line| {
        (line.grid.open(line.house).len() == 2).then(|| step(line))?
    });
}

/// Finds the steps in lines with three empty cells or more.
pub(crate) fn of_more<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, Watch::own(14), moves, |line| {
        (line.grid.open(line.house).len() > 2).then(|| step(line))?
    });
}

fn step(line: Line<'_>) -> Option<SumStep> {
    let arrangements = Arrangements::of(line, |_| ());
    if arrangements.is_too_long() {
        return None;
    }
    line.empty_cells().zip(arrangements.used).find_map(|(cell, used)| {
        let ruled_out = line.grid.options(cell) - used;
        let kind = Kind::Arrangements { cell: cell as u16, ruled_out };
        (!ruled_out.is_empty()).then(|| SumStep::new(line, kind))
    })
}

pub(super) struct Arrangements {
    /// For each empty cell in order, the digits that it has in some arrangement.
    pub used: [DigitSet; LONGEST_LINE],
    /// The arrangements and, unless there are only two cells, the combinations listed before them.
    pub cases: u32,
    /// Each empty cell's position among them, and its candidates; those with the fewest first.
    cells: [(usize, DigitSet); LONGEST_LINE],
    len: usize,
    digits: [u8; LONGEST_LINE],
}

impl Arrangements {
    /// Shows `visit` the digits of the empty cells in each arrangement, until there are too many.
    pub fn of(line: Line<'_>, mut visit: impl FnMut(&[u8])) -> Self {
        let mut all = Self {
            used: Default::default(),
            cases: 0,
            cells: Default::default(),
            len: 0,
            digits: Default::default(),
        };
        for cell in line.candidates().enumerate().take(LONGEST_LINE) {
            all.cells[all.len] = cell;
            all.len += 1;
        }
        if all.len > 2 {
            all.cells[..all.len].sort_unstable_by_key(|&(at, options)| (options.len(), at));
        }
        for set in line.listed_sets() {
            all.cases += u32::from(all.len > 2);
            all.arrange(0, set, &mut visit);
        }
        all
    }

    fn is_too_long(&self) -> bool {
        self.cases > MOST_CASES
    }

    fn arrange(&mut self, depth: usize, left: DigitSet, visit: &mut impl FnMut(&[u8])) {
        if depth == self.len {
            let digits = &self.digits[..self.len];
            self.used.iter_mut().zip(digits).for_each(|(used, &d)| *used |= DigitSet::only(d));
            self.cases += 1;
            return visit(digits);
        }
        let (position, options) = self.cells[depth];
        for digit in (options & left).iter() {
            if self.is_too_long() {
                return;
            }
            self.digits[position] = digit;
            self.arrange(depth + 1, left - DigitSet::only(digit), visit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn two_cells_are_each_other_s_partners() {
        let (text, cases, after) = step(of_two, 15, "12 =9 1245").unwrap();
        assert_eq!(
            text,
            "In row 1, r1c1 + r1c3 make 6, which leaves 1+5 or 2+4. So r1c3 is 4 or 5."
        );
        assert_eq!((cases, &*after), (2, "12 =9 45"));
        assert_eq!(step(of_more, 15, "12 =9 1245"), None);
    }

    #[test]
    fn a_candidate_in_no_arrangement_goes() {
        let (text, cases, after) = step(of_more, 9, "12 13 2346").unwrap();
        assert!(text.contains("can only be 2+1+6 or 2+3+4. So r1c1 is 2"), "{text}");
        assert_eq!((cases, &*after), (4, "2 13 46"));
    }

    #[test]
    fn too_many_arrangements_are_no_step() {
        assert_eq!(step(of_more, 15, "12 12 . . .").unwrap().1, 1 + 2 * 6);
        assert_eq!(step(of_more, 21, "12 12 . . . ."), None);
    }
}
