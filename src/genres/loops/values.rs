//! The symbols that clues show, and the numbers that each may still stand for.

use crate::base::bits::Set;

/// A clue counts up to eight neighbours, so there are nine values, and room for nine letters.
pub(super) const VALUES: usize = 9;

/// What a clue shows: a number itself, or a letter's place among the puzzle's letters.
pub(super) type Symbol = usize;
/// One more than there are values: the last stands for any clue that no loop can meet.
pub(super) const SYMBOLS: usize = VALUES + 1;

pub(super) type Letters = Set<Symbol>;
pub(super) type Values = Set<u32>;

impl Values {
    pub(super) const ALL: Self = Self::from_bits((1 << VALUES) - 1);

    /// From `least` to `most`, both included.
    pub(super) const fn spanning(least: u32, most: u32) -> Self {
        Self::from_bits(((2 << most) - 1) >> least << least)
    }

    /// Whether exactly one value is left.
    pub(super) fn is_known(self) -> bool {
        !self.is_empty() && !self.has_several()
    }

    /// Above every value if none is left, so that no count reaches it.
    pub(super) const fn least(self) -> u32 {
        self.bits().trailing_zeros()
    }

    /// 0 if no value is left.
    pub(super) const fn most(self) -> u32 {
        (self.bits() | 1).ilog2()
    }
}
