//! Puzzles as text, with a file for each form.

mod answers;
mod batches;
mod file;
mod grids;
mod janko;
mod json;
mod lines;
mod record;
mod sorting;
mod text;
mod write;
mod xml;
mod yaml;

pub use file::PuzzleFile;
pub(crate) use file::{gather, read_whole, stream};
pub(crate) use record::{RECORD_FORMAT, split_record};
pub use write::Format;
