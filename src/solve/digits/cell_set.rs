//! Some cells of a grid of up to 16×16, as bits in reading order.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

const HALF: usize = u128::BITS as usize;

/// `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u128; 2]);

impl CellSet {
    pub const EMPTY: Self = Self([0; 2]);

    pub fn only(cell: usize) -> Self {
        let bit = 1 << (cell % HALF);
        Self(if cell < HALF { [bit, 0] } else { [0, bit] })
    }

    pub fn insert(&mut self, cell: usize) {
        self.0[cell / HALF] |= 1 << (cell % HALF);
    }

    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / HALF] >> (cell % HALF) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether it has just two cells. It is quicker than counting them.
    pub fn is_pair(mut self) -> bool {
        self.drop_first();
        let has_second = !self.is_empty();
        self.drop_first();
        has_second && self.is_empty()
    }

    fn drop_first(&mut self) {
        let [low, high] = self.0;
        self.0 = if low != 0 { [low & (low - 1), high] } else { [0, high & high.wrapping_sub(1)] };
    }

    /// The cells, in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let first = match self.0 {
                [0, 0] => return None,
                [0, high] => HALF + high.trailing_zeros() as usize,
                [low, _] => low.trailing_zeros() as usize,
            };
            self.drop_first();
            Some(first)
        })
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_spans_both_halves() {
        let set = CellSet::from_iter([255, 3, 128, 127]);
        assert_eq!(set.iter().collect::<Vec<_>>(), [3, 127, 128, 255]);
        let pairs = [&[3, 127][..], &[127, 128], &[128, 255], &[], &[200], &[3, 127, 128]];
        let is_pair = pairs.map(|cells| CellSet::from_iter(cells.iter().copied()).is_pair());
        assert_eq!(is_pair, [true, true, true, false, false, false]);
        assert!(set.contains(128) && !(set - CellSet::only(128)).contains(128));
    }
}
