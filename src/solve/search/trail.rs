//! What the search has assumed and inferred so far.

use super::constraints::{Literal, Truth};

/// Why a literal is true.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    Decision,
    Constraint(u32),
    Clause(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub level: usize,
    pub position: usize,
    pub cause: Cause,
    /// The literal that was true last, which is tried first.
    pub phase: Literal,
}

/// The literals made true so far, in order.
pub(super) struct Trail {
    pub truth: Truth,
    pub literals: Vec<Literal>,
    pub assignments: Vec<Assignment>,
    /// Where each decision stands in `literals`.
    pub decisions: Vec<usize>,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        let unset = |variable| Assignment {
            level: 0,
            position: 0,
            cause: Cause::Decision,
            phase: !Literal::of(variable),
        };
        Self {
            truth: Truth(vec![false; 2 * variables]),
            literals: Vec::with_capacity(variables),
            assignments: (0..variables).map(unset).collect(),
            decisions: Vec::new(),
        }
    }

    pub fn push(&mut self, literal: Literal, cause: Cause) {
        self.truth.0[literal.index()] = true;
        let (level, position) = (self.decisions.len(), self.literals.len());
        self.assignments[literal.variable()] =
            Assignment { level, position, cause, phase: literal };
        self.literals.push(literal);
    }

    pub fn level(&self, literal: Literal) -> usize {
        self.assignments[literal.variable()].level
    }
}
