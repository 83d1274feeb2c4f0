//! Which digits each cell of a cage takes in some filling of that cage.
//!
//! Filling a cage cell by cell, all that matters is the set of digits used so far. There are 512
//! such sets, so all those that can be reached fit in eight words, and one shift adds a digit to
//! every one of them. A digit is supported where the sets reached from the start meet those that
//! lead on to the sum.

use std::array;

use crate::base::bits::ones;
use crate::solve::digits::DigitSet;

pub(super) const DIGITS: usize = 9;
const ANY_DIGIT: u32 = (1 << DIGITS) - 1;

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

/// A set of digit sets: bit `s` stands for the set that has the digit `d + 1` for each bit `d`
/// of `s`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Family([u64; 8]);

impl Family {
    const NOTHING_USED: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);
    const LARGEST_SUM: usize = 45;

    /// The sets of any size that add up to `sum`.
    fn adding_to(sum: usize) -> Self {
        static BY_SUM: [Family; Family::LARGEST_SUM + 1] = {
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
        BY_SUM.get(sum).copied().unwrap_or_default()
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

    /// The digits that all its sets have.
    fn common(self) -> DigitSet {
        let any = self.0.iter().fold(0, |any, word| any | word);
        let low = (0..LOW_DIGITS).filter(|&bit| any & LACKING[bit] == 0).map(|bit| 1 << bit);
        let words = (0..self.0.len()).filter(|&at| self.0[at] != 0);
        let high = words.fold(self.0.len() - 1, |all, at| all & at) << LOW_DIGITS;
        DigitSet::from_bits(2 * (low.sum::<usize>() + high) as u32)
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |met, (ours, theirs)| met | ours & theirs) != 0
    }
}

/// Keeps in `domains`, of which there are at most nine, only the digits of the fillings that make
/// `sum`. Returns digits that every filling has, or `None` if there is no filling.
pub(super) fn narrow(domains: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
    match domains {
        [] => (sum == 0).then_some(DigitSet::EMPTY),
        [only] => {
            *only &= DigitSet::only(sum.min(DIGITS + 1) as u8);
            only.lowest().map(|_| *only)
        }
        [first, second] => {
            let needed;
            [*first, *second, needed] = Pair::new(*first, *second).making(sum, 0);
            first.lowest().map(|_| needed)
        }
        [_, _, _] => narrow_three(domains, sum),
        _ => narrow_many(domains, Family::adding_to(sum)),
    }
}

/// The digits of two cells, each also in reverse, so that one shift finds partners.
struct Pair {
    first: u32,
    second: u32,
    mirrored: [u32; 2],
}

impl Pair {
    fn new(first: DigitSet, second: DigitSet) -> Self {
        let (first, second) = (first.bits(), second.bits());
        Self { first, second, mirrored: [first, second].map(u32::reverse_bits) }
    }

    /// The digits of each cell that make `sum` without `barred`, and those that are then certain.
    fn making(&self, sum: usize, barred: usize) -> [DigitSet; 3] {
        let sum = sum.min(31);
        let half = u32::from(sum.is_multiple_of(2)) << (sum / 2);
        let allowed = !(half | 1 << barred | 1 << sum.saturating_sub(barred));
        let [of_first, of_second] = self.mirrored.map(|digits| digits >> (31 - sum) & allowed);
        let (first, second) = (self.first & of_second, self.second & of_first);
        let both = first | second;
        let is_one_pair = !DigitSet::from_bits(both & both.wrapping_sub(1)).has_several();
        [first, second, if is_one_pair { both } else { 0 }].map(DigitSet::from_bits)
    }
}

fn narrow_three(domains: &mut [DigitSet], sum: usize) -> Option<DigitSet> {
    let pair = Pair::new(domains[1], domains[2]);
    let (mut kept, mut needed) = ([DigitSet::EMPTY; 3], DigitSet::from_bits(u32::MAX));
    for digit in ones(domains[0].bits()) {
        let [second, third, certain] = pair.making(sum.saturating_sub(digit), digit);
        if !second.is_empty() {
            let only = DigitSet::only(digit as u8);
            kept = [kept[0] | only, kept[1] | second, kept[2] | third];
            needed &= certain | only;
        }
    }
    domains.copy_from_slice(&kept);
    kept[0].lowest().map(|_| needed)
}

fn narrow_many(domains: &mut [DigitSet], goal: Family) -> Option<DigitSet> {
    let bits = |domain: DigitSet| ones(domain.bits() >> 1 & ANY_DIGIT);
    let mut reached = [Family::NOTHING_USED; DIGITS + 1];
    for (at, &domain) in domains.iter().enumerate() {
        let added = bits(domain).map(|bit| reached[at].adding(bit));
        reached[at + 1] = added.fold(Family::default(), Family::union);
    }
    let mut wanted = Family(array::from_fn(|at| goal.0[at] & reached[domains.len()].0[at]));
    (wanted != Family::default()).then_some(())?;
    let needed = wanted.common();
    for (domain, &reached) in domains.iter_mut().zip(&reached).rev() {
        let mut earlier = Family::default();
        for bit in bits(*domain) {
            let without = wanted.removing(bit);
            if without.meets(reached) {
                earlier = earlier.union(without);
            } else {
                *domain -= DigitSet::only(bit as u8 + 1);
            }
        }
        wanted = earlier;
    }
    Some(needed)
}
