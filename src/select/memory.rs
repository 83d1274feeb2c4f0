//! Work that one selection has done, kept for the next.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::base::limits;
use crate::base::parallel::lock;
use crate::puzzle::Puzzle;

/// Room for the largest book, and for as much again that was tried out.
const MOST_PUZZLES: usize = 2 * limits::PUZZLES_IN_A_BOOK;

/// The puzzles that selections have made or proved. A later selection that is given the same
/// memory is quicker, and otherwise no different. Clones share their contents. The default keeps
/// nothing.
#[derive(Clone, Default)]
pub struct Memory(Option<Arc<Mutex<Known>>>);

type Known = HashMap<String, Made>;

#[derive(Clone)]
pub(super) struct Made {
    pub puzzle: Puzzle,
    pub attempts: u32,
}

impl Memory {
    /// One that keeps what it is given.
    pub fn keeping() -> Self {
        Self(Some(Arc::default()))
    }

    /// What `make` gives, where `key` has all that it depends on.
    pub(super) fn recall<E>(
        &self,
        key: &dyn Fn() -> String,
        make: &dyn Fn() -> Result<Made, E>,
    ) -> Result<Made, E> {
        let Some(known) = &self.0 else { return make() };
        let key = key();
        if let Some(made) = lock(known).get(&key) {
            return Ok(made.clone());
        }
        let (made, mut known) = (make()?, lock(known));
        if known.len() >= MOST_PUZZLES {
            known.clear();
        }
        known.insert(key, made.clone());
        Ok(made)
    }
}

impl std::fmt::Debug for Memory {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Memory").finish_non_exhaustive()
    }
}
