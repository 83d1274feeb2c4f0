//! The digits of a cage's cells, side by side in one word.

use std::ops::{BitAnd, BitOr};

use crate::base::bits::ones;
use crate::solve::digits::DigitSet;

/// The most empty cells of a cage whose combinations are listed.
pub(super) const MOST_LANES: usize = 7;

/// A set of digits for each of a few cells, side by side in one word. With one digit in each lane
/// it is a filling, which can so be checked against all the cells' candidates at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lanes(u128);

impl Lanes {
    const WIDTH: usize = u16::BITS as usize;

    pub const fn one(lane: usize, digits: DigitSet) -> Self {
        Self((digits.bits() as u16 as u128) << (Self::WIDTH * lane))
    }

    /// Every digit in `lane`, to pick that lane out with `&`.
    pub const fn whole(lane: usize) -> Self {
        Self::one(lane, DigitSet::from_bits(u16::MAX as u32))
    }

    pub fn get(self, lane: usize) -> DigitSet {
        DigitSet::from_bits(((self.0 >> (Self::WIDTH * lane)) as u16).into())
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The digits of all the lanes together.
    pub fn union(self) -> DigitSet {
        let half = self.0 as u64 | (self.0 >> 64) as u64;
        let quarter = half | half >> 32;
        DigitSet::from_bits(((quarter | quarter >> 16) as u16).into())
    }

    /// The digits of each lane in turn.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        ones(self.0).map(|bit| (bit % Self::WIDTH) as u8)
    }
}

impl BitOr for Lanes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Lanes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
