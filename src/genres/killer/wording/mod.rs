//! Killer Sudoku's own steps, in words and as sketches.

pub(super) mod leftovers;
mod names;
pub(super) mod strikes;

pub(super) use names::house_name;
