//! From chosen puzzles to the bytes of a book's files: the spec's keys for its look, the printers'
//! rules, and the passage from layout to rendering.

mod binding;
mod cover;
mod design;
mod export;
mod image;
mod keys;
mod paper;
mod preflight;
mod printer;
mod template;
#[cfg(test)]
mod tests;
mod typeset;

pub(crate) use design::Design;
pub(crate) use export::{ImageFormat, export};
pub(crate) use keys::{KEYS, schema};
pub(crate) use typeset::{Printed, typeset};

pub(crate) use crate::layout::{Chapter, Placement};
