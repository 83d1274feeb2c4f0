//! Which digits each cell of a run takes in some filling of that run.
//!
//! Filling a run cell by cell, all that matters is the set of digits used so far. There are 512
//! such sets, so all those that can be reached fit in eight words, and one shift adds a digit to
//! every one of them. A digit is supported where the sets reached from the start meet those that
//! lead on to the sum.

use crate::base::bits::ones;
use std::array;

/// Bit `d` stands for the digit `d + 1`.
pub type Domain = u16;

pub const DIGITS: usize = 9;
pub const ANY_DIGIT: Domain = (1 << DIGITS) - 1;

/// The digits that select a bit within a word; the other three select the word.
const LOW_DIGITS: usize = 6;
/// For each low digit, the bits of a word whose sets lack it.
const LACKING: [u64; LOW_DIGITS] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// A set of digit sets: bit `s` stands for the set whose [`Domain`] is `s`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Family([u64; 8]);

impl Family {
    const NOTHING_USED: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);
    const LARGEST_SUM: usize = 45;

    /// The sets of any size that add up to `sum`.
    pub fn adding_to(sum: u64) -> Self {
        const BY_SUM: [Family; Family::LARGEST_SUM + 1] = {
            let mut families = [Family([0; 8]); Family::LARGEST_SUM + 1];
            let mut set = 0;
            while set <= ANY_DIGIT as usize {
                let (mut total, mut rest) = (0, set);
                while rest != 0 {
                    total += rest.trailing_zeros() as usize + 1;
                    rest &= rest - 1;
                }
                families[total].0[set / 64] |= 1 << (set % 64);
                set += 1;
            }
            families
        };
        usize::try_from(sum).ok().and_then(|sum| BY_SUM.get(sum)).copied().unwrap_or_default()
    }

    /// The sets that lack the digit, each with it added.
    fn adding(self, bit: usize) -> Self {
        Self(match bit.checked_sub(LOW_DIGITS) {
            None => self.0.map(|word| (word & LACKING[bit]) << (1 << bit)),
            Some(high) => {
                array::from_fn(|at| if at >> high & 1 == 1 { self.0[at ^ 1 << high] } else { 0 })
            }
        })
    }

    /// The sets that hold the digit, each with it taken out.
    fn removing(self, bit: usize) -> Self {
        Self(match bit.checked_sub(LOW_DIGITS) {
            None => self.0.map(|word| word >> (1 << bit) & LACKING[bit]),
            Some(high) => {
                array::from_fn(|at| if at >> high & 1 == 0 { self.0[at ^ 1 << high] } else { 0 })
            }
        })
    }

    fn union(self, other: Self) -> Self {
        Self(array::from_fn(|at| self.0[at] | other.0[at]))
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |met, (ours, theirs)| met | ours & theirs) != 0
    }
}

/// Keeps in `domains`, of which there are at most nine, only the digits of the fillings whose set
/// is in `goal`. Returns whether there is any such filling.
pub fn narrow(domains: &mut [Domain], goal: Family) -> bool {
    let mut reached = [Family::NOTHING_USED; DIGITS];
    for (next, &domain) in (1..domains.len()).zip(&*domains) {
        let added = ones(domain).map(|bit| reached[next - 1].adding(bit));
        reached[next] = added.fold(Family::default(), Family::union);
    }
    let mut wanted = goal;
    for (domain, &reached) in domains.iter_mut().zip(&reached).rev() {
        let mut earlier = Family::default();
        for bit in ones(*domain) {
            let without = wanted.removing(bit);
            if without.meets(reached) {
                earlier = earlier.union(without);
            } else {
                *domain &= !(1 << bit);
            }
        }
        if *domain == 0 {
            return false;
        }
        wanted = earlier;
    }
    true
}
