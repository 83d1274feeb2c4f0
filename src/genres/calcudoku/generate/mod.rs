//! Makes Calcudokus: a random Latin square, cut into cages, which are then changed where they must
//! be for the level.

mod cutter;
mod draft;
mod plan;
mod setter;
mod style;
#[cfg(test)]
mod tests;

pub(super) use self::plan::plan;
pub(super) use self::setter::Setter;
pub(super) use self::style::Style;
