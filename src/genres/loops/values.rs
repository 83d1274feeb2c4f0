//! The numbers that a clue may still stand for.

use std::ops::{BitAnd, BitOr, Sub};

use super::lattice::bits;

/// A clue counts up to eight neighbours, so there are nine values, and room for nine letters.
pub(super) const VALUES: usize = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Values(pub u16);

impl Values {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << VALUES) - 1);

    pub const fn only(value: u32) -> Self {
        Self(1 << value)
    }

    /// From `least` to `most`, both included.
    pub const fn between(least: u32, most: u32) -> Self {
        Self(((2 << most) - 1) >> least << least)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether exactly one value is left.
    pub const fn is_known(self) -> bool {
        self.0 != 0 && self.0 & (self.0 - 1) == 0
    }

    pub const fn contains(self, value: u32) -> bool {
        self.0 >> value & 1 != 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn least(self) -> u32 {
        self.0.trailing_zeros()
    }

    pub const fn most(self) -> u32 {
        (self.0 | 1).ilog2()
    }

    pub fn iter(self) -> impl Iterator<Item = u32> + Clone {
        bits(self.0.into()).map(|value| value as u32)
    }
}

impl BitAnd for Values {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Values {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
