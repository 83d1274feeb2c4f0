//! Choosing a spec's puzzles: slots, picking, the lock and the record.

mod advice;
pub(crate) mod picker;
pub(crate) mod record;
mod selection;
pub(crate) mod slots;

pub(crate) use selection::{Selection, select};
