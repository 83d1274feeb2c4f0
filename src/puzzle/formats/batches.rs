//! Reading many puzzles at once, without holding them all.

use std::ops::ControlFlow;

use crate::base::{Result, parallel};
use crate::puzzle::Entry;

pub(super) const BATCH: usize = 4096;

/// Takes a file's next puzzles, and says whether it wants more.
pub(super) type Take<'a> = &'a mut dyn FnMut(Vec<Entry>) -> ControlFlow<()>;

/// Reads `items` in parallel until `take` breaks off. Of several errors, the first is returned.
pub(super) fn in_batches<I: Sync, T: Send>(
    items: &[I],
    read: impl Fn(&I) -> Result<T> + Sync,
    take: &mut dyn FnMut(Vec<T>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    for batch in items.chunks(BATCH) {
        if take(parallel::map(batch, &read).into_iter().collect::<Result<_>>()?).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    Ok(ControlFlow::Continue(()))
}
