//! Clauses added during the search. Each is watched at its first two literals.

use super::constraints::Literal;

/// This many clauses are kept before the first are forgotten.
const FIRST_CAPACITY: usize = 2000;
const CAPACITY_GROWTH: usize = 300;
/// Clauses that span no more decision levels than this are never forgotten.
const PRECIOUS_SPAN: usize = 2;

pub(super) struct Clause {
    pub literals: Vec<Literal>,
    /// How many decision levels it spanned when it was learnt; 0 if it is one of the rules.
    span: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Watch {
    pub clause: u32,
    /// Another of its literals: while that is true, the clause need not be read.
    pub shortcut: Literal,
}

pub(super) struct Learnt {
    pub clauses: Vec<Clause>,
    /// For each literal, the clauses to look at when it becomes false.
    pub watches: Vec<Vec<Watch>>,
    /// How many clauses there may be before some are forgotten.
    pub capacity: usize,
}

impl Learnt {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { clauses: Vec::new(), watches, capacity: FIRST_CAPACITY }
    }

    /// Adds a clause of at least two literals, and returns its number.
    pub fn add(&mut self, literals: Vec<Literal>, span: usize) -> u32 {
        let clause = self.clauses.len() as u32;
        self.watches[literals[0].index()].push(Watch { clause, shortcut: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, shortcut: literals[0] });
        self.clauses.push(Clause { literals, span });
        clause
    }

    /// Forgets the less useful half if there are too many. This renumbers the rest.
    pub fn prune(&mut self) {
        if self.clauses.len() < self.capacity {
            return;
        }
        self.capacity += CAPACITY_GROWTH;
        let mut clauses = std::mem::take(&mut self.clauses);
        clauses.reverse();
        clauses.sort_by_key(|clause| clause.span);
        let precious = clauses.partition_point(|clause| clause.span <= PRECIOUS_SPAN);
        clauses.truncate(precious.midpoint(clauses.len()));
        self.watches.iter_mut().for_each(Vec::clear);
        for Clause { literals, span } in clauses {
            self.add(literals, span);
        }
    }
}
