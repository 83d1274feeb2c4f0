//! Puzzles as the program passes them around, writes them, reads them and judges them.

pub(crate) mod check;
mod collection;
mod conflict;
mod entry;
pub(crate) mod formats;
mod graded;
mod object;
mod repeats;
mod setting;

pub use entry::Entry;
pub(crate) use entry::{Collection, Original};
pub use graded::Puzzle;
pub(crate) use object::{Labels, Object, id_text, json_line, read_id};
pub use repeats::Repeats;
pub use setting::{Revised, Wording};
