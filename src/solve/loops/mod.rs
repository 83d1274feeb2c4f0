//! What the genres with one closed loop share: its marks, the arguments about regions, and the loop
//! as a constraint.
//!
//! The loop runs through the cells of a [lattice](super::lattice). In a genre whose loop runs along
//! the grid's lines, those cells are the grid's corners, and the faces are its squares.

mod circuit;
pub(crate) mod connectivity;
mod faces;
mod flip;
pub(crate) mod parity;
mod track;

pub(crate) use circuit::Circuit;
pub(crate) use faces::{Faces, walk};
pub(crate) use flip::can_flip;
pub(crate) use track::{Track, Watcher};
