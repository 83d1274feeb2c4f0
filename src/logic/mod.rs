//! What the genres share: grids, the ladder of techniques, grades, proofs and randomness.

pub(crate) mod digits;
mod explanation;
pub(crate) mod fingerprint;
mod grid;
pub(crate) mod ladder;
mod level;
mod proof;
mod random;
mod score;
mod solution;
pub(crate) mod sums;

pub(crate) use explanation::{Explanation, Step, Wording};
pub(crate) use grid::{Cell, GridSize, Symmetry, Transform};
pub use level::Level;
pub(crate) use proof::{Budget, Proof};
pub(crate) use random::Random;
pub(crate) use score::{Grade, Score};
pub(crate) use solution::Solution;
