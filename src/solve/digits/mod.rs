//! What the digit genres share: pencil marks over houses, and the deductions that need no more.
//!
//! A genre's board holds [`Candidates`], and its move type wraps [`Deduction`] with a `From`
//! implementation, so that the finders here can stand on its ladder. Cells and houses are known by
//! their indices: cells in reading order, houses in the order in which they were added.

mod candidates;
mod cell_set;
mod chooser;
mod deduction;
pub(crate) mod fish;
mod givens;
mod houses;
mod sets;
pub(crate) mod singles;
mod sketching;
pub(crate) mod subsets;
pub(crate) mod suppose;
mod symbols;
#[cfg(test)]
pub(crate) mod testing;
mod wording;

pub(crate) use candidates::{Candidates, Contradiction, Watch};
pub(crate) use cell_set::CellSet;
pub(crate) use chooser::{Chooser, Profile, TakesGivens};
pub(crate) use deduction::Deduction;
pub(crate) use givens::Givens;
pub(crate) use houses::{BOXED_SIDES, HouseKind, Houses, LONGEST, Sight, box_size};
pub(crate) use sets::{DigitSet, Slots};
pub(crate) use symbols::{Symbol, Symbols};
