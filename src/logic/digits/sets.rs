//! Small sets as bits: of digits, and of positions in a house.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::logic::Random;

macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident of $member:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) struct $name(u16);

        impl $name {
            pub const EMPTY: Self = Self(0);

            pub const fn only(member: $member) -> Self {
                Self(1 << member)
            }

            /// The set in which bit `n` stands for `n`.
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            pub const fn bits(self) -> u16 {
                self.0
            }

            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member & 1 != 0
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are two members or more. It is quicker than counting them.
            pub const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub const fn lowest(self) -> Option<$member> {
                if self.is_empty() { None } else { Some(self.0.trailing_zeros() as $member) }
            }

            /// The member, if there is exactly one.
            pub const fn single(self) -> Option<$member> {
                if self.has_several() { None } else { self.lowest() }
            }

            pub const fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// The members, rising.
            pub fn iter(mut self) -> impl Iterator<Item = $member> + Clone {
                std::iter::from_fn(move || {
                    let lowest = self.lowest()?;
                    self.0 &= self.0 - 1;
                    Some(lowest)
                })
            }
        }

        impl FromIterator<$member> for $name {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!($name: BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
        bit_set!($name: BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
        bit_set!($name: Sub sub, SubAssign sub_assign, |a, b| a & !b);
    };
    ($name:ident: $op:ident $method:ident, $assign:ident $assign_method:ident,
     |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $name {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign for $name {
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

bit_set! {
    /// Digits from 1 to 12. `|`, `&` and `-` are union, intersection and difference.
    DigitSet of u8
}

bit_set! {
    /// Positions in a house, or the numbers of rows or columns, counted from 0.
    Slots of usize
}

impl DigitSet {
    /// The digits from 1 to `highest`.
    pub const fn up_to(highest: u8) -> Self {
        Self((2 << highest) - 2)
    }

    pub const fn highest(self) -> Option<u8> {
        if self.is_empty() { None } else { Some(self.0.ilog2() as u8) }
    }

    pub const fn is_subset_of(self, other: Self) -> bool {
        self.0 & !other.0 == 0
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
        Self((1 << count) - 1)
    }
}
