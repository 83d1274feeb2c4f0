//! Printable books of graded logic puzzles.

mod drawing;
mod error;
mod genres;
mod input;
mod layout;
mod limits;
mod logic;
mod print;
mod puzzle;
mod render;
mod strings;
mod themes;

pub use error::{Error, ErrorKind, Result};
pub use logic::Level;
pub use puzzle::Puzzle;
