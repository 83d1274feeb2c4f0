//! Sudoku's techniques, for every genre that has its rows, columns and boxes.
//!
//! They work on [`Candidates`](super::digits::Candidates) whose houses began as
//! [`Houses::boxed`](super::digits::Houses::boxed) or with regions. Any further houses, such as
//! cages, count wherever two cells must see each other.

mod chains;
pub(crate) mod fill;
mod locked;
mod moves;
mod rungs;
mod survey;
#[cfg(test)]
mod testing;
mod xyz_wing;

pub(crate) use moves::SudokuMove;
pub(crate) use rungs::{BOX_SINGLE, LAST_CELL, LINE_SINGLE, Rungs};
