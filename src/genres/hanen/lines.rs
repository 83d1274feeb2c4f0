//! The grid's twelve lines, and the three digits that each lacks.

use std::ops::Range;

use crate::base::GridSize;
use crate::solve::digits::DigitSet;
use crate::solve::sums::combinations_of;

pub(super) const SIDE: usize = 6;
pub(super) const SIZE: GridSize = GridSize::square(SIDE);
pub(super) const CELLS: usize = SIZE.area();
pub(super) const LINES: usize = 2 * SIDE;
pub(super) const ROWS: Range<usize> = 0..SIDE;
/// How often each digit occurs.
pub(super) const USES: usize = 4;
/// How many digits a line lacks.
pub(super) const MISSING: usize = 3;
pub(super) const SUM_OF_DIGITS: u8 = 45;
pub(super) const PERFECT_SUM: u8 = 30;

/// The rows' sums, then the columns'.
pub(super) type Sums = [u8; LINES];

/// The sets of three digits that a line with this sum can lack. There are eight at most.
pub(super) fn triples(sum: u8) -> &'static [DigitSet] {
    SUM_OF_DIGITS.checked_sub(sum).map_or(&[], |rest| combinations_of(rest, MISSING))
}

/// Counts, for every digit at once, the sets that it is in.
#[derive(Clone, Copy)]
pub(crate) struct Census([DigitSet; USES + 1]);

impl Census {
    pub fn of(sets: impl IntoIterator<Item = DigitSet>) -> Self {
        sets.into_iter().fold(Self(Default::default()), Self::with)
    }

    pub fn with(self, set: DigitSet) -> Self {
        let fewer = |index: usize| index.checked_sub(1).map_or(set, |index| self.0[index] & set);
        Self(std::array::from_fn(|index| self.0[index] | fewer(index)))
    }

    /// The digits that are in `count` sets or more; `count` is from 1 to 5.
    pub fn at_least(self, count: usize) -> DigitSet {
        self.0[count - 1]
    }

    pub fn exactly(self, count: usize) -> DigitSet {
        self.at_least(count) - self.at_least(count + 1)
    }
}
