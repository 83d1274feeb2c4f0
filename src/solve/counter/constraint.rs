//! Rules beyond the houses, and the simplest of them.

use super::domains::Domains;
use crate::solve::digits::DigitSet;

pub(crate) trait Constraint: Send + Sync {
    /// It is looked at again whenever one of these changes.
    fn cells(&self) -> &[usize];

    /// Strikes out digits that no solution has; `None` at a dead end. It may be as weak as it
    /// likes, but once each of its cells has one digit it must fail if they break the rule.
    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed>;

    /// The cells that are to blame when it fails, and so are worth guessing sooner.
    fn culprits(&self) -> &[usize] {
        self.cells()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Narrowed {
    /// Every digit that is left has a part in some way to keep the rule.
    Fully,
    /// If it changed its own cells, it must be looked at again.
    Partly,
}

/// The digits from `least` to `most`, as far as there are such digits.
fn between(least: i32, most: i32) -> DigitSet {
    let below = |bound: i32| (1_u32 << bound.clamp(0, 31)) - 1;
    DigitSet::from_bits(below(most + 1) & !below(least))
}

fn ends(domain: DigitSet) -> [i32; 2] {
    [domain.lowest(), domain.highest()].map(|digit| digit.unwrap_or(0).into())
}

/// The first cell's digit is the smaller.
pub(super) struct Less(pub [usize; 2]);

impl Constraint for Less {
    fn cells(&self) -> &[usize] {
        &self.0
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        let [smaller, larger] = self.0;
        domains.charge(4);
        domains.keep(smaller, between(0, ends(domains.of(larger))[1] - 1))?;
        domains.strike(larger, between(0, ends(domains.of(smaller))[0]))?;
        Some(Narrowed::Fully)
    }
}

/// The cells add up to `sum`. Digits may repeat.
pub(super) struct Total {
    pub cells: Vec<usize>,
    pub sum: i32,
}

impl Constraint for Total {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        domains.charge(4 * self.cells.len());
        let all = self.cells.iter().map(|&cell| ends(domains.of(cell)));
        let [least, most] = all.fold([0; 2], |sum, ends| [sum[0] + ends[0], sum[1] + ends[1]]);
        (least..=most).contains(&self.sum).then_some(())?;
        for &cell in &self.cells {
            let [low, high] = ends(domains.of(cell));
            domains.keep(cell, between(high - (most - self.sum), low + (self.sum - least)))?;
        }
        Some(Narrowed::Partly)
    }
}

/// The first half of the cells holds the same digits as the second.
pub(super) struct SameDigits(pub Vec<usize>);

impl Constraint for SameDigits {
    fn cells(&self) -> &[usize] {
        &self.0
    }

    fn narrow(&self, domains: &mut Domains<'_>) -> Option<Narrowed> {
        domains.charge(self.0.len() + 4);
        let (first, second) = self.0.split_at(self.0.len() / 2);
        let [ours, theirs] = [first, second]
            .map(|half| half.iter().fold(DigitSet::EMPTY, |all, &cell| all | domains.of(cell)));
        if ours != theirs {
            self.0.iter().try_for_each(|&cell| domains.keep(cell, ours & theirs))?;
        }
        Some(Narrowed::Partly)
    }
}
