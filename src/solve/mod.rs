//! The solving that genres share: the ladder of techniques, its deductions, grades and proofs.

pub(crate) mod counter;
pub(crate) mod digits;
mod explanation;
pub(crate) mod ladder;
pub(crate) mod latin;
pub(crate) mod lattice;
mod level;
pub(crate) mod loops;
mod position;
mod proof;
mod score;
pub(crate) mod search;
pub(crate) mod sketch;
mod solution;
pub(crate) mod sudoku;
pub(crate) mod sums;

pub(crate) use explanation::{Explained, Explanation, Step, Wording};
pub use level::Level;
pub(crate) use position::{Fact, Note, Position};
pub(crate) use proof::{Budget, Proof};
pub(crate) use score::{Grade, Score};
pub(crate) use solution::Solution;
