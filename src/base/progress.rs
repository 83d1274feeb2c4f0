//! Watching long work, and stopping it.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Error, Result};

/// Follows a long stage, and may cancel it. It is called from any thread. `()` does neither.
pub trait Monitor: Sync {
    /// Some more of the work is done.
    fn progress(&self, _progress: Progress) {}

    /// Asked often. Once it is true, the stage ends with [`ErrorKind::Cancelled`].
    ///
    /// [`ErrorKind::Cancelled`]: crate::ErrorKind::Cancelled
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Monitor for () {}

/// A stage that takes long enough to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Choosing the puzzles, counted in puzzles.
    Select,
    /// Planning the pages, counted in puzzles.
    LayOut,
    /// Making the files, counted in pages.
    Render,
}

/// How far a stage has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The stage that is running.
    pub stage: Stage,
    /// How much of it is done.
    pub done: usize,
    /// How much there is to do.
    pub total: usize,
}

/// Counts one stage's work for a [`Monitor`].
pub(crate) struct Meter<'a> {
    monitor: &'a dyn Monitor,
    stage: Stage,
    done: AtomicUsize,
    total: usize,
}

impl<'a> Meter<'a> {
    pub fn start(monitor: &'a dyn Monitor, stage: Stage, total: usize) -> Self {
        monitor.progress(Progress { stage, done: 0, total });
        Self { monitor, stage, done: AtomicUsize::new(0), total }
    }

    /// Counts one more piece of work.
    pub fn advance(&self) {
        let done = (self.done.fetch_add(1, Ordering::Relaxed) + 1).min(self.total);
        self.monitor.progress(Progress { stage: self.stage, done, total: self.total });
    }

    /// Fails if the work has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.monitor.is_cancelled() { Err(Error::cancelled()) } else { Ok(()) }
    }
}
