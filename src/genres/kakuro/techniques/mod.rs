//! Kakuro's techniques beyond those of [`crate::solve::sums`].

pub(super) mod crossing;
pub(super) mod region_sum;
