//! Puzzles as text, with a file for each form.

mod file;
mod json;
mod lines;
mod record;
mod write;
mod yaml;

pub use file::PuzzleFile;
pub(crate) use file::read;
pub(crate) use json::read_each;
pub(crate) use record::{RECORD_FORMAT, split_record};
pub use write::Format;
