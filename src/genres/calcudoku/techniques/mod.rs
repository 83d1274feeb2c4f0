//! The techniques that need cages. Those of rows and columns alone are in `solve::digits`.

pub(super) mod cage_line;
pub(super) mod combinations;
pub(super) mod last_cell;
mod portion;
pub(super) mod suppose;
pub(super) mod totals;
pub(super) mod two_cages;
