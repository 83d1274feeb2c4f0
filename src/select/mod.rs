//! Choosing a spec's puzzles: slots, picking, the lock and the record.

mod advice;
mod choose;
mod deal;
mod flags;
mod given;
mod lock;
mod matching;
mod options;
mod picker;
mod record;
mod recording;
mod selection;
mod slots;
mod stream;
mod unwanted;

pub use options::BuildOptions;
pub use selection::Selection;
pub use stream::Stream;
