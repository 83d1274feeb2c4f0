//! The combinations of digits that make a cage's target, and the ways to arrange them.

use super::cage::{Cage, Operation, Operations};
use super::lanes::Lanes;
use super::puzzle::CalcudokuPuzzle;
use crate::solve::digits::DigitSet;

/// A cage's clue, and the digits that count towards it so far.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    operations: Operations,
    side: u64,
    pub target: u64,
    pub sum: u64,
    /// Where it overflows it stays beyond every target.
    pub product: u64,
    largest: u64,
}

impl Goal {
    pub fn new(cage: &Cage, puzzle: &CalcudokuPuzzle) -> Self {
        let (operations, side) = (cage.operations(puzzle.hidden), puzzle.side as u64);
        Self { operations, side, target: cage.target, sum: 0, product: 1, largest: 0 }
    }

    pub fn after(self, digit: u8) -> Self {
        let digit = u64::from(digit);
        let (sum, product) = (self.sum + digit, self.product.saturating_mul(digit));
        Self { sum, product, largest: self.largest.max(digit), ..self }
    }

    /// Whether `operation` is the cage's only one.
    pub fn is_by(&self, operation: Operation) -> bool {
        self.operations == Operations::NONE.with(operation)
    }

    pub fn is_met(&self) -> bool {
        let Self { operations, target, sum, product, largest, .. } = *self;
        operations.has(Operation::Add) & (sum == target)
            | operations.has(Operation::Subtract) & (sum + target == 2 * largest)
            | operations.has(Operation::Multiply) & (product == target)
            | operations.has(Operation::Divide)
                & (product.saturating_mul(target) == largest * largest)
    }

    /// Those of `digits` that meet the goal as the cage's last.
    pub fn last_digits(&self, digits: DigitSet) -> DigitSet {
        let digit = if self.is_by(Operation::Add) {
            self.target.wrapping_sub(self.sum)
        } else if self.is_by(Operation::Multiply) && self.target.is_multiple_of(self.product) {
            self.target / self.product
        } else {
            return digits.iter().filter(|&digit| self.after(digit).is_met()).collect();
        };
        if digit <= self.side { digits & DigitSet::only(digit as u8) } else { DigitSet::EMPTY }
    }

    /// Whether `cells` more digits, none under `least`, might still meet it.
    fn is_within_reach(&self, cells: u64, least: u64) -> bool {
        let (low, high) = (self.sum + cells * least, self.sum + cells * self.side);
        let (can, target) = (|operation| self.operations.has(operation), self.target);
        can(Operation::Add) && (low..=high).contains(&target)
            || can(Operation::Subtract) && low + target <= 2 * self.side
            || can(Operation::Multiply) && target.is_multiple_of(self.product)
            || can(Operation::Divide) && self.product <= self.side * self.side
    }

    /// Shows `visit` each combination of `cells` of `digits` that meets the goal, until it says no.
    pub fn each_combination(
        self,
        cells: usize,
        digits: DigitSet,
        chosen: Combination,
        visit: &mut impl FnMut(Combination) -> bool,
    ) -> bool {
        if cells == 1 {
            return self.last_digits(digits).iter().all(|digit| visit(chosen.with(digit)));
        }
        digits.iter().all(|digit| {
            let (goal, no_smaller) = (self.after(digit), digits - DigitSet::up_to(digit - 1));
            !goal.is_within_reach(cells as u64 - 1, digit.into())
                || goal.each_combination(cells - 1, no_smaller, chosen.with(digit), visit)
        })
    }
}

/// Some digits in no order, perhaps repeated: four bits count each, the highest of them spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Combination(u64);

impl Combination {
    const LOW_BITS: u64 = 0x1111_1111_1111_1111;
    const SPARE_BITS: u64 = Self::LOW_BITS << 3;

    pub fn with(self, digit: u8) -> Self {
        Self(self.0 + (1 << (4 * digit)))
    }

    /// What is left after `part`, if it holds all of `part`.
    pub fn less(self, part: Self) -> Option<Self> {
        // A count that is too small borrows its spare bit.
        let rest = (self.0 | Self::SPARE_BITS) - part.0;
        (rest & Self::SPARE_BITS == Self::SPARE_BITS).then_some(Self(rest ^ Self::SPARE_BITS))
    }

    pub fn distinct(self) -> DigitSet {
        // Gathers every fourth bit, by halves.
        let bits = (self.0 | self.0 >> 1 | self.0 >> 2) & Self::LOW_BITS;
        let bits = (bits | bits >> 3) & 0x0303_0303_0303_0303;
        let bits = (bits | bits >> 6) & 0x000f_000f_000f_000f;
        let bits = (bits | bits >> 12) & 0x0000_00ff_0000_00ff;
        DigitSet::from_bits(((bits | bits >> 24) as u16).into())
    }

    fn without(self, digit: u8) -> Self {
        Self(self.0 - (1 << (4 * digit)))
    }

    /// Its digits, rising, each as often as it occurs.
    pub fn digits(self) -> impl Iterator<Item = u8> + Clone {
        let count = move |digit: u8| (self.0 >> (4 * digit) & 0xf) as usize;
        self.distinct().iter().flat_map(move |digit| std::iter::repeat_n(digit, count(digit)))
    }

    /// Shows `visit` each way to put these digits in lanes, until it says no. For each lane,
    /// `rivals` has the earlier lanes that must hold another digit.
    pub fn each_filling(self, rivals: &[Lanes], visit: &mut impl FnMut(Lanes) -> bool) -> bool {
        if self.has_repeats() {
            self.fill_from(0, Lanes::default(), rivals, visit)
        } else {
            each_order(self.distinct(), 0, Lanes::default(), visit)
        }
    }

    fn has_repeats(self) -> bool {
        self.0 & !Self::LOW_BITS != 0
    }

    fn fill_from(
        self,
        lane: usize,
        so_far: Lanes,
        rivals: &[Lanes],
        visit: &mut impl FnMut(Lanes) -> bool,
    ) -> bool {
        let free = |digits: Self, lane: usize, so_far: Lanes| {
            digits.distinct() - (so_far & rivals[lane]).union()
        };
        free(self, lane, so_far).iter().all(|digit| {
            let so_far = so_far | Lanes::one(lane, DigitSet::only(digit));
            let (rest, next) = (self.without(digit), lane + 1);
            if next + 1 < rivals.len() {
                return rest.fill_from(next, so_far, rivals, visit);
            }
            let last = free(rest, next, so_far);
            last.is_empty() || visit(so_far | Lanes::one(next, last))
        })
    }

    pub fn can_be_arranged(self, rivals: &[Lanes]) -> bool {
        !self.has_repeats() || !self.each_filling(rivals, &mut |_| false)
    }
}

/// Two or more different digits can stand in any order, from `lane` on.
fn each_order(
    digits: DigitSet,
    lane: usize,
    so_far: Lanes,
    visit: &mut impl FnMut(Lanes) -> bool,
) -> bool {
    digits.iter().map(DigitSet::only).all(|digit| {
        let (rest, so_far) = (digits - digit, so_far | Lanes::one(lane, digit));
        match rest.has_several() {
            true => each_order(rest, lane + 1, so_far, visit),
            false => visit(so_far | Lanes::one(lane + 1, rest)),
        }
    })
}

impl FromIterator<u8> for Combination {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_combination_counts_its_repeats() {
        let of = |digits: &[u8]| digits.iter().copied().collect::<Combination>();
        let whole = of(&[12, 5, 1, 5]);
        assert_eq!(whole.digits().collect::<Vec<_>>(), [1, 5, 5, 12]);
        assert_eq!(whole.less(of(&[5, 12])), Some(of(&[1, 5])));
        assert_eq!(whole.less(of(&[1, 1])), None);
    }
}
