//! Choosing a spec's puzzles: slots, picking, the lock and the record.

mod advice;
mod avoided;
mod choose;
mod copies;
mod deal;
mod finish;
mod flags;
mod gallery;
mod given;
mod lessons;
mod lock;
mod matching;
mod memory;
mod messages;
mod options;
mod picker;
mod record;
mod recording;
mod sample;
mod selection;
mod slots;
mod stream;
mod unwanted;

pub use memory::Memory;
pub use options::{BuildOptions, Volume};
pub use selection::Selection;
pub use stream::Stream;
