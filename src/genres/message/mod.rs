//! A hidden message: shared among puzzles of any genre, so that only solving them reveals it.
//!
//! It is laid over finished puzzles, and so changes no clue and no grade.

mod decoys;
mod draw;
mod hideout;
mod share;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use draw::WithMessage;
pub(crate) use hideout::is_readable;
pub(crate) use share::hide;
pub(crate) use text::{Carried, Message, is_shared};
