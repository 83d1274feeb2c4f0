//! Makes Killer Sudokus: a random grid, cut into cages, which are cut again where they must be for
//! the level.

mod cutter;
mod draft;
mod plan;
mod style;

pub(super) use plan::plan;
