//! The arguments about signs. Each is told here upwards, and holds downwards too.

pub(super) mod chain;
pub(super) mod extremes;
pub(super) mod fork;
pub(super) mod places;
pub(super) mod sign;
#[cfg(test)]
mod testing;
