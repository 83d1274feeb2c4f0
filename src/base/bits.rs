//! Small sets as the bits of a word, and the one walk over a word's bits.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Sub, SubAssign};

/// An unsigned integer, as a row of bits.
pub(crate) trait Word:
    Copy
    + Default
    + Ord
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
{
    const NONE: Self;
    const ONE: Self;

    fn count(self) -> usize;
    /// The position of the lowest bit of a word that has one.
    fn lowest(self) -> usize;
    /// The position of the highest bit of a word that has one.
    fn highest(self) -> usize;
    fn without_lowest(self) -> Self;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn highest(self) -> usize {
                (self | 1).ilog2() as usize
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

words!(u8, u16, u32, u64, u128);

/// The positions of the bits that are set in `word`, rising.
#[inline]
pub(crate) fn ones<W: Word>(mut word: W) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (word != W::NONE).then(|| word.lowest())?;
        word = word.without_lowest();
        Some(position)
    })
}

/// What a [`Set`] can hold: something that stands for a bit's position.
pub(crate) trait Member: Copy {
    fn position(self) -> usize;
    fn at(position: usize) -> Self;
}

macro_rules! members {
    ($($member:ty),*) => {$(
        impl Member for $member {
            #[inline]
            fn position(self) -> usize {
                self as usize
            }

            #[inline]
            fn at(position: usize) -> Self {
                position as Self
            }
        }
    )*};
}

members!(u8, u32, usize);

/// `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Set<T, W = u16>(W, PhantomData<T>);

impl<T: Member, W: Word> Set<T, W> {
    pub const EMPTY: Self = Self::from_bits(W::NONE);

    /// The set in which bit `n` stands for `n`.
    pub const fn from_bits(bits: W) -> Self {
        Self(bits, PhantomData)
    }

    pub const fn bits(self) -> W {
        self.0
    }

    pub fn only(member: T) -> Self {
        Self::from_bits(W::ONE << member.position())
    }

    pub fn contains(self, member: T) -> bool {
        self.meets(Self::only(member))
    }

    pub fn is_empty(self) -> bool {
        self.0 == W::NONE
    }

    pub fn len(self) -> usize {
        self.0.count()
    }

    /// Whether there are two members or more. It is quicker than counting them.
    pub fn has_several(self) -> bool {
        self.0.without_lowest() != W::NONE
    }

    pub fn lowest(self) -> Option<T> {
        (!self.is_empty()).then(|| T::at(self.0.lowest()))
    }

    pub fn highest(self) -> Option<T> {
        (!self.is_empty()).then(|| T::at(self.0.highest()))
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<T> {
        if self.has_several() { None } else { self.lowest() }
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != W::NONE
    }

    pub fn is_subset_of(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The members, rising.
    pub fn iter(self) -> impl Iterator<Item = T> + Clone {
        ones(self.0).map(T::at)
    }
}

impl<T: Member, W: Word> FromIterator<T> for Set<T, W> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
    }
}

impl<T: Member + fmt::Debug, W: Word> fmt::Debug for Set<T, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Member, W: Word> $op for Set<T, W> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self::from_bits($bits)
            }
        }

        impl<T: Member, W: Word> $assign for Set<T, W> {
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_knows_its_members_in_any_width() {
        let set: Set<usize, u128> = [100, 3, 64].into_iter().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), [3, 64, 100]);
        assert_eq!((set.lowest(), set.highest(), set.single()), (Some(3), Some(100), None));
        assert_eq!((set - Set::only(3) - Set::only(100)).single(), Some(64));
        assert_eq!(Set::<u8>::EMPTY.highest(), None);
    }
}
