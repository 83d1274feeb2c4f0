//! Every way to make a sum from different digits.

use crate::solve::digits::DigitSet;

const HIGHEST: u8 = 9;
pub(crate) const DIGITS: DigitSet = DigitSet::up_to(HIGHEST);
pub(super) const LONGEST_LINE: usize = HIGHEST as usize;
const LARGEST_SUM: usize = 45;
/// Four digits make 20, and five make 25, in this many ways. No sum has more.
const MOST_COMBINATIONS: usize = 12;

#[derive(Clone, Copy)]
struct Entry {
    len: u8,
    sets: [DigitSet; MOST_COMBINATIONS],
}

static TABLE: [[Entry; LARGEST_SUM + 1]; LONGEST_LINE + 1] = {
    let empty = Entry { len: 0, sets: [DigitSet::EMPTY; MOST_COMBINATIONS] };
    let mut table = [[empty; LARGEST_SUM + 1]; LONGEST_LINE + 1];
    // With the 1 as the highest bit, counting down lists the sets as a dictionary would.
    let mut pattern: u32 = 1 << HIGHEST;
    while pattern > 0 {
        pattern -= 1;
        let set = DigitSet::from_bits(pattern.reverse_bits() >> (31 - HIGHEST));
        let entry = &mut table[pattern.count_ones() as usize][total(set.bits())];
        entry.sets[entry.len as usize] = set;
        entry.len += 1;
    }
    table
};

const fn total(digits: u32) -> usize {
    if digits == 0 { 0 } else { digits.trailing_zeros() as usize + total(digits & (digits - 1)) }
}

/// The sum of some of the digits from 1 to 9, without a loop.
pub(super) fn sum_of(set: DigitSet) -> u8 {
    static SUMS: [u8; 1 << HIGHEST] = {
        let (mut sums, mut pattern) = ([0; 1 << HIGHEST], 0);
        while pattern < sums.len() {
            sums[pattern] = total((pattern as u32) << 1) as u8;
            pattern += 1;
        }
        sums
    };
    SUMS[(set & DIGITS).bits() as usize >> 1]
}

/// The sets of `count` different digits that add up to `sum`, in dictionary order.
pub(crate) fn combinations_of(sum: u8, count: usize) -> &'static [DigitSet] {
    let entry = TABLE.get(count).and_then(|entries| entries.get(usize::from(sum)));
    entry.map_or(&[], |entry| &entry.sets[..usize::from(entry.len)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_is_listed_once_under_its_own_sum() {
        let mut listed = Vec::new();
        for (sum, count) in (0..=50).flat_map(|sum| (0..=10).map(move |count| (sum, count))) {
            for &set in combinations_of(sum, count) {
                assert_eq!((set.sum(), sum_of(set), set.len()), (sum.into(), sum, count));
                listed.push(set);
            }
        }
        listed.sort();
        assert!(listed.into_iter().eq((0..512).map(|bits| DigitSet::from_bits(bits << 1))));
        assert_eq!(format!("{:?}", combinations_of(9, 3)), "[{1, 2, 6}, {1, 3, 5}, {2, 3, 4}]");
    }
}
