//! What an exhaustive count of solutions finds, and the budget that bounds it.

use super::Solution;

/// The outcome of a search that stops at the second solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    None,
    Unique(Solution),
    Multiple(Solution, Solution),
    /// The budget ran out first.
    Undecided,
}

impl Proof {
    /// The verdict of a search that found `solutions` and has `budget` left.
    pub fn new(solutions: impl IntoIterator<Item = Solution>, budget: &Budget) -> Self {
        let mut solutions = solutions.into_iter();
        match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Self::Multiple(first, second),
            _ if budget.is_spent() => Self::Undecided,
            (Some(only), None) => Self::Unique(only),
            (None, _) => Self::None,
        }
    }
}

/// Work is counted, never timed, so a search ends the same way on every machine. Counters scale
/// their charges so that a unit is roughly a microsecond.
#[derive(Clone, Debug)]
pub(crate) struct Budget(u64);

impl Budget {
    /// For a puzzle that a user gave us, or that a record holds.
    pub const THOROUGH: Self = Self(10_000_000);
    /// For a candidate, which can be dropped if it is slow to prove.
    pub const BRIEF: Self = Self(500_000);

    pub const fn new(units: u64) -> Self {
        Self(units)
    }

    /// Charges `units`; false once nothing is left.
    pub fn spend(&mut self, units: u64) -> bool {
        self.0 = self.0.saturating_sub(units);
        !self.is_spent()
    }

    /// Runs `search` on no more than `most` of what is left, and charges what it takes.
    pub fn lend(&mut self, most: u64, search: &mut dyn FnMut(&mut Self) -> Proof) -> Proof {
        let lent = most.min(self.0);
        let mut share = Self(lent);
        let proof = search(&mut share);
        self.0 -= lent - share.0;
        proof
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
