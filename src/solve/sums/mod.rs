//! Lines of different digits from 1 to 9 with a known sum: Kakuro's runs, Han'en's lines and
//! Killer's cages.
//!
//! A line is a house of the [`Candidates`](super::digits::Candidates). Each finder takes `sums`,
//! the sum of each of the last houses, and a genre's move type wraps [`SumStep`] with a `From`
//! implementation. The finders keep their memory in `Watch::own(6)` and upwards.

pub(crate) mod arrangements;
pub(crate) mod combinations;
pub(crate) mod last_cell;
mod limit;
pub(crate) mod limits;
mod line;
mod listing;
pub(crate) mod needed_digit;
mod sketching;
mod step;
mod table;
#[cfg(test)]
mod testing;
mod wording;

pub(crate) use line::{Choices, Line};
pub(crate) use step::SumStep;
pub(crate) use table::{DIGITS, combinations_of};
pub(crate) use wording::{added, describe_changes};
