//! A backtracking search over true-or-false variables that learns a clause from each conflict. It
//! copes with large sparse grids, where plain backtracking repeats its mistakes.

mod constraints;
mod learnt;
mod queue;
#[cfg(test)]
mod tests;
mod trail;

use std::mem::take;

use learnt::{Learnt, Watch};
use queue::Queue;
use trail::{Assignment, Cause, Trail};

pub(crate) use self::constraints::{Constraints, Literal, Truth};
use self::constraints::{Trigger, Triggers};
use crate::solve::Budget;

/// The search starts again after this many conflicts, times a term of the Luby sequence.
const RESTART_CONFLICTS: u64 = 64;
/// The rules that are not constraints cost more and seldom object, so they get one turn in so many.
const OBJECTION_PERIOD: u64 = 4;
/// About this many constraints or cells are looked at in a microsecond.
const LOOKS_PER_UNIT: u64 = 80;

pub(crate) struct Search {
    constraints: Constraints,
    triggers: Triggers,
    learnt: Learnt,
    queue: Queue,
    trail: Trail,
    /// How much of the trail has been propagated.
    propagated: usize,
    /// After a failure: literals, all false, of which one must be true.
    conflict: Vec<Literal>,
    is_blamed: Vec<bool>,
    is_exhausted: bool,
    looks: u64,
}

impl Search {
    pub fn new(mut constraints: Constraints) -> Self {
        let (variables, facts) = (constraints.variables, take(&mut constraints.facts));
        let mut search = Self {
            triggers: Triggers::new(&constraints),
            constraints,
            learnt: Learnt::new(variables),
            queue: Queue::new(variables),
            trail: Trail::new(variables),
            propagated: 0,
            conflict: Vec::new(),
            is_blamed: vec![false; variables],
            is_exhausted: false,
            looks: 0,
        };
        facts.into_iter().for_each(|fact| search.require(vec![fact]));
        search
    }

    pub fn truth(&self) -> &Truth {
        &self.trail.truth
    }

    /// From now on, one of `literals` must hold.
    pub fn require(&mut self, mut literals: Vec<Literal>) {
        self.go_back_to(0);
        if literals.iter().any(|&literal| self.trail.truth[literal]) {
            return;
        }
        literals.retain(|&literal| self.trail.truth.is_open(literal));
        match literals[..] {
            [] => self.is_exhausted = true,
            [only] => self.trail.push(only, Cause::Decision),
            _ => drop(self.learnt.add(literals, 0)),
        }
    }

    /// Looks for an assignment, and returns false if there is none or the budget runs out.
    ///
    /// `object` stands for the rules that are not constraints. If they can no longer be kept, it
    /// adds false literals of which one must be true. It returns how much it looked at.
    pub fn solve(
        &mut self,
        budget: &mut Budget,
        mut object: impl FnMut(&Truth, &mut Vec<Literal>) -> usize,
    ) -> bool {
        let (mut restarts, mut conflicts, mut turns) = (1, 0, 0);
        while !self.is_exhausted && budget.spend(1 + take(&mut self.looks) / LOOKS_PER_UNIT) {
            self.conflict.clear();
            self.propagate();
            turns += 1;
            let is_whole = self.trail.literals.len() == self.constraints.variables;
            if self.conflict.is_empty() && (is_whole || turns % OBJECTION_PERIOD == 0) {
                self.looks += object(&self.trail.truth, &mut self.conflict) as u64;
            }
            if !self.conflict.is_empty() {
                conflicts += 1;
                self.learn();
            } else if conflicts >= RESTART_CONFLICTS * luby(restarts) {
                (restarts, conflicts) = (restarts + 1, 0);
                self.go_back_to(0);
                self.learnt.prune();
            } else if !self.decide() {
                return true;
            }
        }
        false
    }

    fn decide(&mut self) -> bool {
        let trail = &mut self.trail;
        let next = self.queue.next(|variable| trail.truth.is_open(Literal::of(variable)));
        let Some(variable) = next else { return false };
        trail.decisions.push(trail.literals.len());
        trail.push(trail.assignments[variable].phase, Cause::Decision);
        true
    }

    fn go_back_to(&mut self, level: usize) {
        let Some(&length) = self.trail.decisions.get(level) else { return };
        for literal in self.trail.literals.drain(length..) {
            self.trail.truth.0[literal.index()] = false;
            self.queue.reopen(literal.variable());
        }
        self.trail.decisions.truncate(level);
        self.propagated = length;
    }

    fn propagate(&mut self) {
        while self.conflict.is_empty()
            && let Some(&literal) = self.trail.literals.get(self.propagated)
        {
            self.propagated += 1;
            self.propagate_constraints(literal);
            self.propagate_clauses(!literal);
        }
    }

    fn propagate_constraints(&mut self, literal: Literal) {
        let trail = &mut self.trail;
        for &Trigger { constraint: index, others: [first, second] } in self.triggers.of(literal) {
            self.looks += 1;
            let truth = &trail.truth;
            if truth[first] | truth[second] | !(truth[!first] | truth[!second]) {
                continue;
            }
            let constraint = &self.constraints.all[index as usize];
            let (guard, literals) = (constraint.guard, self.constraints.literals(constraint));
            let failed = literals.iter().filter(|&&l| trail.truth[!l]).count() as u32;
            if failed < constraint.slack || trail.truth[!guard] {
                continue;
            }
            match (failed > constraint.slack, trail.truth[guard]) {
                (true, true) => {
                    self.conflict.extend(literals.iter().filter(|&&l| trail.truth[!l]));
                    self.conflict.push(!guard);
                    return;
                }
                (true, false) => trail.push(!guard, Cause::Constraint(index)),
                (false, true) => {
                    for &needed in literals {
                        if trail.truth.is_open(needed) {
                            trail.push(needed, Cause::Constraint(index));
                        }
                    }
                }
                (false, false) => {}
            }
        }
    }

    fn propagate_clauses(&mut self, failed: Literal) {
        let mut watches = take(&mut self.learnt.watches[failed.index()]);
        self.looks += watches.len() as u64;
        watches.retain_mut(|watch| {
            let truth = &self.trail.truth;
            if truth[watch.shortcut] || !self.conflict.is_empty() {
                return true;
            }
            let literals = &mut self.learnt.clauses[watch.clause as usize].literals;
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            let other = literals[0];
            watch.shortcut = other;
            if truth[other] {
                return true;
            }
            if let Some(spare) = (2..literals.len()).find(|&at| !truth[!literals[at]]) {
                literals.swap(1, spare);
                self.learnt.watches[literals[1].index()].push(Watch { ..*watch });
                return false;
            }
            if truth[!other] {
                self.conflict.extend(literals.iter());
            } else {
                self.trail.push(other, Cause::Clause(watch.clause));
            }
            true
        });
        self.learnt.watches[failed.index()] = watches;
    }

    /// Lists the false literals that forced `variable`, and returns false for a decision.
    fn explain(&self, variable: usize, reasons: &mut Vec<Literal>) -> bool {
        let Trail { truth, assignments, .. } = &self.trail;
        let Assignment { cause, position, .. } = assignments[variable];
        let failed_before =
            |l: &Literal| truth[!*l] && assignments[l.variable()].position < position;
        reasons.clear();
        match cause {
            Cause::Decision => return false,
            Cause::Clause(index) => {
                reasons.extend(&self.learnt.clauses[index as usize].literals[1..])
            }
            Cause::Constraint(index) => {
                let constraint = &self.constraints.all[index as usize];
                let literals = self.constraints.literals(constraint).iter().copied();
                reasons.extend(literals.chain([!constraint.guard]).filter(failed_before));
            }
        }
        true
    }

    /// Learns a clause from the conflict, and goes back to where it first forces a literal.
    fn learn(&mut self) {
        let level = self.conflict.iter().map(|&literal| self.trail.level(literal)).max();
        let Some(level @ 1..) = level else {
            self.is_exhausted = true;
            return;
        };
        self.go_back_to(level);
        let mut clause = self.resolve(level);
        clause[1..].sort_by_key(|&literal| std::cmp::Reverse(self.trail.level(literal)));
        let span = clause.chunk_by(|&a, &b| self.trail.level(a) == self.trail.level(b)).count();
        let forced = clause[0];
        self.go_back_to(clause.get(1).map_or(0, |&literal| self.trail.level(literal)));
        let cause = match clause.len() {
            1 => Cause::Decision,
            _ => Cause::Clause(self.learnt.add(clause, span)),
        };
        self.trail.push(forced, cause);
    }

    /// Replaces the conflict's literals of `level` by their reasons until one is left, which
    /// comes first in the clause returned.
    fn resolve(&mut self, level: usize) -> Vec<Literal> {
        let (mut clause, mut blamed) = (vec![Literal::FALSE], Vec::new());
        let mut reasons = take(&mut self.conflict);
        let mut pending = 0;
        for position in (0..self.trail.literals.len()).rev() {
            self.looks += reasons.len() as u64;
            for reason in reasons.drain(..).filter(|&reason| self.trail.level(reason) > 0) {
                if !std::mem::replace(&mut self.is_blamed[reason.variable()], true) {
                    blamed.push(reason.variable());
                    if self.trail.level(reason) == level {
                        pending += 1
                    } else {
                        clause.push(reason)
                    }
                }
            }
            let literal = self.trail.literals[position];
            if self.is_blamed[literal.variable()] {
                pending -= 1;
                if pending == 0 {
                    clause[0] = !literal;
                    break;
                }
                self.explain(literal.variable(), &mut reasons);
            }
        }
        // A literal that the others imply adds nothing.
        let is_covered = |l: &Literal| self.is_blamed[l.variable()] || self.trail.level(*l) == 0;
        clause.retain(|&literal| {
            self.trail.level(literal) == level
                || !(self.explain(literal.variable(), &mut reasons)
                    && reasons.iter().all(is_covered))
        });
        blamed.iter().for_each(|&variable| self.is_blamed[variable] = false);
        self.looks += 4 * blamed.len() as u64;
        self.queue.promote(&mut blamed);
        self.conflict = reasons;
        clause
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, …, counted from 1.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
