//! Puzzles as text, with a file for each form.

mod batches;
mod file;
mod json;
mod lines;
mod record;
mod write;
mod yaml;

pub use file::PuzzleFile;
pub(crate) use file::{gather, read_whole, stream};
pub(crate) use record::{RECORD_FORMAT, split_record};
pub use write::Format;
