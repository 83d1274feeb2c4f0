//! Guess a digit, strike out what the rules then forbid, and backtrack.
//!
//! It guesses first where the most dead ends have been, and starts again now and then with what it
//! has learnt about that, so that one unlucky first guess cannot use up the budget.

use std::sync::Arc;

use super::constraint::{Constraint, Narrowed};
use super::domains::Domains;
use crate::base::Random;
use crate::solve::Budget;
use crate::solve::digits::DigitSet;

/// How many cells can be looked at for one unit of the budget.
const WORK_PER_UNIT: u64 = 500;

/// What a search is for, and what it has found.
pub(super) struct Goal<'a> {
    /// It ends when it has so many solutions.
    pub wanted: usize,
    pub found: Vec<Vec<u8>>,
    /// The digit to try first in each cell: the one that it last had, which keeps the parts that
    /// already worked. It may be 0.
    pub preferred: Vec<u8>,
    /// Chooses among the other digits. Without it, the median is taken.
    pub random: Option<&'a mut Random>,
    pub budget: &'a mut Budget,
}

impl Goal<'_> {
    fn digit_for(&mut self, cell: usize, domain: DigitSet) -> DigitSet {
        if domain.contains(self.preferred[cell]) {
            return DigitSet::only(self.preferred[cell]);
        }
        let count = domain.len();
        let rank = self.random.as_mut().map_or(count / 2, |random| random.below(count));
        domain.iter().nth(rank).map_or(domain, DigitSet::only)
    }
}

pub(super) struct Search<'a> {
    pub domains: Domains<'a>,
    constraints: &'a [Arc<dyn Constraint>],
    /// The guesses that stand, and all the domains as they were before each.
    guesses: Vec<(usize, DigitSet)>,
    earlier: Vec<DigitSet>,
}

impl<'a> Search<'a> {
    pub fn new(domains: Domains<'a>, constraints: &'a [Arc<dyn Constraint>]) -> Self {
        Self { domains, constraints, guesses: Vec::new(), earlier: Vec::new() }
    }

    /// Searches until it has seen everything, the goal is met or the budget is spent. Returns false
    /// if it meets more than `leash` dead ends first: it is then back at the top, where the digits
    /// that it has refuted stay struck out.
    pub fn pass(&mut self, mut leash: u64, goal: &mut Goal<'_>) -> bool {
        let count = self.domains.cells.len();
        // The cell whose guess failed last. It is tried first until one of its guesses holds.
        let mut culprit = None;
        let mut holds = self.propagate().is_some();
        loop {
            self.domains.charge(2 * count);
            let units = self.domains.work / WORK_PER_UNIT;
            self.domains.work %= WORK_PER_UNIT;
            if !goal.budget.spend(units) {
                return true;
            }
            if holds && leash == 0 {
                if let Some(top) = self.earlier.get(..count) {
                    self.domains.restore(top);
                }
                self.guesses.clear();
                self.earlier.clear();
                return false;
            }
            if holds {
                let is_open = |&cell: &usize| self.domains.of(cell).has_several();
                if let Some(cell) = culprit.filter(is_open).or_else(|| self.most_troubled_cell()) {
                    holds = self.guess(cell, goal).is_some();
                    culprit = (!holds).then_some(cell);
                    continue;
                }
                if self.record_solution(goal) {
                    return true;
                }
            }
            leash = leash.saturating_sub(1);
            let Some((cell, digit)) = self.guesses.pop() else { return true };
            let top = self.earlier.len() - count;
            self.domains.restore(&self.earlier[top..]);
            self.earlier.truncate(top);
            holds = self.domains.strike(cell, digit).and_then(|()| self.propagate()).is_some();
        }
    }

    fn guess(&mut self, cell: usize, goal: &mut Goal<'_>) -> Option<()> {
        let digit = goal.digit_for(cell, self.domains.of(cell));
        self.guesses.push((cell, digit));
        self.earlier.extend_from_slice(&self.domains.cells);
        self.domains.keep(cell, digit)?;
        self.propagate()?;
        for (preferred, domain) in goal.preferred.iter_mut().zip(&self.domains.cells) {
            let digit = domain.bits().trailing_zeros() as u8 % 32;
            *preferred = if domain.has_several() { *preferred } else { digit };
        }
        Some(())
    }

    /// Returns whether that meets the goal.
    fn record_solution(&self, goal: &mut Goal<'_>) -> bool {
        let digits = self.domains.cells.iter().map(|domain| domain.lowest().unwrap_or(0)).collect();
        if !goal.found.contains(&digits) {
            goal.found.push(digits);
        }
        goal.found.len() >= goal.wanted
    }

    /// The open cell with the most dead ends for each digit that it may hold.
    fn most_troubled_cell(&self) -> Option<usize> {
        let (mut best, mut best_failures, mut best_digits) = (None, 0, 1);
        let cells = self.domains.cells.iter().zip(&self.domains.failures);
        for (cell, (domain, &failures)) in cells.enumerate() {
            let failures = u64::from(domain.has_several()) * (1 + u64::from(failures));
            let digits = domain.len() as u64;
            if failures * best_digits > best_failures * digits {
                (best, best_failures, best_digits) = (Some(cell), failures, digits);
            }
        }
        best
    }

    /// Looks at what is stale until nothing is; `None` at a dead end.
    fn propagate(&mut self) -> Option<()> {
        loop {
            self.domains.settle_houses()?;
            let Some(index) = self.domains.next_constraint() else { return Some(()) };
            let constraint = &self.constraints[index];
            match constraint.narrow(&mut self.domains) {
                Some(Narrowed::Fully) => self.domains.rest(index),
                Some(Narrowed::Partly) => {}
                None => {
                    self.domains.blame(constraint.culprits());
                    return None;
                }
            }
        }
    }
}
