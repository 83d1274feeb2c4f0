//! Lists the ways to put digits in a line's empty cells.

use super::line::Line;
use super::table::LONGEST_LINE;
use crate::solve::digits::DigitSet;
use crate::solve::ladder::MOST_CASES;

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

    pub fn is_too_long(&self) -> bool {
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
