//! Cages, whatever their clues mean: their shapes, the forms in which they are typed, and the
//! cutting of a grid into them. A cage is a list of cells, and its genre keeps the clue beside it.

mod cut;
pub(super) mod read;
mod shape;
pub(super) mod text;
pub(super) mod typed;
pub(super) mod walls;

pub(super) use cut::Cutting;
pub(super) use shape::{Owners, connected_groups};
