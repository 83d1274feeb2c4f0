//! Cages, and what their clues mean.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::base::Cell;
use crate::genres::{Choice, Choices};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Choices for Operation {
    const VALUES: &[Self] = &Self::ALL;
    const CHOICES: &[Choice] = Self::CHOICES;
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// Each operation's name, and the signs that people type for it. The first sign is the one in
    /// puzzle objects, and the second the one in print.
    pub const CHOICES: &[Choice] = &[
        Choice("add", &["+", "+", "＋", "addition", "plus"]),
        Choice("subtract", &["-", "−", "–", "—", "‐", "‑", "subtraction", "minus"]),
        Choice(
            "multiply",
            &["*", "×", "x", "·", "∙", "⋅", "✕", "∗", "х", "multiplication", "times"],
        ),
        Choice("divide", &["/", "÷", ":", "∕", "⁄", "division"]),
    ];

    pub fn name(self) -> &'static str {
        Self::CHOICES[self as usize].0
    }

    pub fn printed_sign(self) -> &'static str {
        Self::CHOICES[self as usize].1[1]
    }

    /// Whether the result depends on which digit comes first, so that generated cages have two.
    pub fn starts_from_largest(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    /// What `digits` make, if that is a whole number and not negative.
    pub fn result(self, digits: impl Iterator<Item = u8> + Clone) -> Option<u64> {
        let mut digits = digits.map(u64::from);
        let largest = digits.clone().max()?;
        match self {
            Self::Add => Some(digits.sum()),
            Self::Subtract => (2 * largest).checked_sub(digits.sum()),
            Self::Multiply => digits.try_fold(1, u64::checked_mul),
            Self::Divide => {
                let others = digits.try_fold(1, u64::checked_mul)? / largest;
                largest.is_multiple_of(others).then_some(largest / others)
            }
        }
    }
}

/// A set of operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Operations(u8);

impl Operations {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub const fn with(self, operation: Operation) -> Self {
        Self(self.0 | 1 << operation as u8)
    }

    pub const fn without(self, operation: Operation) -> Self {
        Self(self.0 & !(1 << operation as u8))
    }

    pub const fn has(self, operation: Operation) -> bool {
        self.0 & 1 << operation as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Operation> + Clone {
        Operation::ALL.into_iter().filter(move |&operation| self.has(operation))
    }

    pub fn are_all(&self) -> bool {
        *self == Self::ALL
    }
}

impl FromIterator<Operation> for Operations {
    fn from_iter<I: IntoIterator<Item = Operation>>(operations: I) -> Self {
        operations.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Serialize for Operations {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Operation::name))
    }
}

/// What stands after a cage's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Shown(Operation),
    /// A single cell, which holds its target.
    Equals,
    Hidden,
}

impl Sign {
    /// The sign in puzzle objects.
    pub fn code(self) -> &'static str {
        match self {
            Self::Shown(operation) => Operation::CHOICES[operation as usize].1[0],
            Self::Equals => "=",
            Self::Hidden => "?",
        }
    }

    pub fn printed(self) -> &'static str {
        match self {
            Self::Shown(operation) => operation.printed_sign(),
            Self::Equals | Self::Hidden => "",
        }
    }
}

impl Serialize for Sign {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Cage {
    #[serde(rename = "op")]
    pub sign: Sign,
    pub target: u64,
    /// In reading order. The clue stands in the first.
    pub cells: Vec<Cell>,
}

impl Cage {
    pub fn new(sign: Sign, target: u64, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        // One digit is its own sum and its own product, so these are all the same clue.
        let is_given = cells.len() == 1
            && !matches!(sign, Sign::Shown(operation) if operation.starts_from_largest());
        Self { sign: if is_given { Sign::Equals } else { sign }, target, cells }
    }

    /// The operations by which the digits may make the target, when a hidden sign stands for one
    /// of `hidden`. None is left for `=` on several cells, or for `−` or `÷` on one.
    pub fn operations(&self, hidden: Operations) -> Operations {
        match (self.sign, self.cells.len()) {
            (Sign::Equals, 1) => Operations::NONE.with(Operation::Add),
            (Sign::Equals, _) | (_, 1) => Operations::NONE,
            (Sign::Shown(operation), _) => Operations::NONE.with(operation),
            (Sign::Hidden, _) => hidden,
        }
    }
}

/// The clue as it is printed: "12×".
impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.target, self.sign.printed())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn subtraction_and_division_start_from_the_largest_digit() {
        let results = |digits: &[u8]| Operation::ALL.map(|op| op.result(digits.iter().copied()));
        assert_eq!(results(&[2, 6]), [Some(8), Some(4), Some(12), Some(3)]);
        assert_eq!(results(&[2, 6, 3]), [Some(11), Some(1), Some(36), Some(1)]);
        assert_eq!(results(&[4, 5, 3]), [Some(12), None, Some(60), None]);
        assert_eq!(results(&[12; 20]), [Some(240), None, None, None]);
    }
}
