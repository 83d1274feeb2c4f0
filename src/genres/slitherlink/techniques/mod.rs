//! The ways of reasoning about a Slitherlink. Each file opens with its argument.

pub(super) mod closing;
pub(super) mod corners;
pub(super) mod counting;
pub(super) mod diagonals;
pub(super) mod grounds;
pub(super) mod lines;
pub(super) mod patterns;
pub(super) mod regions;
pub(super) mod suppose;
pub(super) mod threes;
pub(super) mod ways;
