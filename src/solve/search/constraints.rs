//! Variables, and constraints of one form: if a guard holds, at least so many literals do.

use std::ops::{Index, Not, Range};

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Literal(u32);

impl Literal {
    /// The first variable is true from the start.
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub const fn of(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub const fn variable(self) -> usize {
        self.0 as usize / 2
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// For each literal, whether it has been made true.
pub(crate) struct Truth(pub Vec<bool>);

impl Truth {
    pub fn is_open(&self, literal: Literal) -> bool {
        !self[literal] && !self[!literal]
    }
}

impl Index<Literal> for Truth {
    type Output = bool;

    fn index(&self, literal: Literal) -> &bool {
        &self.0[literal.index()]
    }
}

#[derive(Clone)]
pub(super) struct Constraint {
    pub guard: Literal,
    literals: Range<u32>,
    /// How many of the literals may be false.
    pub slack: u32,
}

pub(crate) struct Constraints {
    pub variables: usize,
    pub(super) all: Vec<Constraint>,
    literals: Vec<Literal>,
    /// Literals that hold outright.
    pub facts: Vec<Literal>,
}

impl Constraints {
    pub fn new() -> Self {
        Self { variables: 1, all: Vec::new(), literals: Vec::new(), facts: vec![Literal::TRUE] }
    }

    pub fn variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::of(self.variables - 1)
    }

    pub fn at_least(
        &mut self,
        guard: Literal,
        least: usize,
        literals: impl IntoIterator<Item = Literal>,
    ) {
        let start = self.literals.len();
        self.literals.extend(literals.into_iter().filter(|&literal| literal != Literal::FALSE));
        let end = self.literals.len();
        match (end - start).checked_sub(least) {
            Some(slack) => {
                let literals = start as u32..end as u32;
                self.all.push(Constraint { guard, literals, slack: slack as u32 });
            }
            None => self.facts.push(!guard),
        }
    }

    pub fn at_most(&mut self, most: usize, literals: &[Literal]) {
        if literals.len() > most {
            self.at_least(Literal::TRUE, literals.len() - most, literals.iter().map(|&l| !l));
        }
    }

    pub fn exactly(&mut self, count: usize, literals: &[Literal]) {
        self.at_least(Literal::TRUE, count, literals.iter().copied());
        self.at_most(count, literals);
    }

    pub fn any<const N: usize>(&mut self, literals: [Literal; N]) {
        if !literals.contains(&Literal::TRUE) {
            self.at_least(Literal::TRUE, 1, literals);
        }
    }

    pub(super) fn literals(&self, constraint: &Constraint) -> &[Literal] {
        &self.literals[constraint.literals.start as usize..constraint.literals.end as usize]
    }
}

/// For each literal, the constraints to look at when it becomes true.
pub(super) struct Triggers {
    starts: Vec<u32>,
    triggers: Vec<Trigger>,
}

#[derive(Clone, Copy)]
pub(super) struct Trigger {
    pub constraint: u32,
    /// It has nothing to say unless one of these is false and neither is true, which mostly saves
    /// reading it. They are the other two literals of a clause of three, or else its guard's negation
    /// and `FALSE`.
    pub others: [Literal; 2],
}

impl Triggers {
    pub fn new(constraints: &Constraints) -> Self {
        let each = |visit: &mut dyn FnMut(usize, Trigger)| {
            for (index, constraint) in constraints.all.iter().enumerate() {
                let literals = constraints.literals(constraint);
                let trigger = Trigger {
                    constraint: index as u32,
                    others: [!constraint.guard, Literal::FALSE],
                };
                // An unguarded constraint with slack has nothing to say until a literal fails.
                if constraint.guard != Literal::TRUE || constraint.slack == 0 {
                    visit(constraint.guard.index(), trigger);
                }
                let is_clause = constraint.guard == Literal::TRUE && constraint.slack == 2;
                for (at, &literal) in literals.iter().enumerate() {
                    let others = match literals.len() {
                        3 if is_clause => [1, 2].map(|step| literals[(at + step) % 3]),
                        _ => trigger.others,
                    };
                    visit((!literal).index(), Trigger { others, ..trigger });
                }
            }
        };
        let mut starts = vec![0; 2 * constraints.variables + 1];
        each(&mut |literal, _| starts[literal] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut listed =
            vec![Trigger { constraint: 0, others: [Literal::FALSE; 2] }; total as usize];
        each(&mut |literal, constraint| {
            starts[literal] -= 1;
            listed[starts[literal] as usize] = constraint;
        });
        Self { starts, triggers: listed }
    }

    pub fn of(&self, literal: Literal) -> &[Trigger] {
        let index = literal.index();
        &self.triggers[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
