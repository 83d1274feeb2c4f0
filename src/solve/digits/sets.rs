//! Small sets as bits: of digits, and of positions in a house.

use crate::base::Random;
use crate::base::bits::Set;

/// Digits from 1 to 16.
pub(crate) type DigitSet = Set<u8, u32>;

/// Positions in a house, or the numbers of rows or columns, counted from 0.
pub(crate) type Slots = Set<usize>;

impl DigitSet {
    /// The digits from 1 to `highest`.
    pub const fn up_to(highest: u8) -> Self {
        Self::from_bits((2 << highest) - 2)
    }

    pub fn pick(self, random: &mut Random) -> Option<u8> {
        if self.has_several() { self.iter().nth(random.below(self.len())) } else { self.lowest() }
    }

    pub fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }
}

impl Slots {
    /// The positions from 0 to `count` − 1.
    pub const fn first(count: usize) -> Self {
        Self::from_bits(((1_u32 << count) - 1) as u16)
    }
}
