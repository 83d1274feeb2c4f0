//! The exhaustive count of a digit puzzle's solutions. It shares no deductions with the ladder.
//!
//! A genre states its rules in a [`Model`]: houses, cages, pairs in order, and any [`Constraint`]
//! of its own. Cells are known by their indices, in reading order.

mod cage;
mod constraint;
mod domains;
mod fillings;
mod implied;
mod model;
mod plain;
mod search;
#[cfg(test)]
mod tests;
mod wiring;

pub(crate) use constraint::{Constraint, Narrowed};
pub(crate) use domains::Domains;
pub(crate) use model::Model;
