//! Long work, which the page can watch and a newer edit cancels.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use crate::base::parallel::lock;
use crate::{Monitor, Progress, Stage};

#[derive(Default)]
pub(super) struct Work {
    turn: AtomicUsize,
    progress: Mutex<Option<Progress>>,
}

/// One piece of work. Without a turn, it is never cancelled.
pub(super) struct Task<'a> {
    work: &'a Work,
    turn: Option<usize>,
}

impl Work {
    /// Cancels all that can be.
    pub fn interrupt(&self) {
        self.turn.fetch_add(1, Ordering::Relaxed);
    }

    pub fn until_interrupted(&self) -> Task<'_> {
        Task { work: self, turn: Some(self.turn.load(Ordering::Relaxed)) }
    }

    pub fn to_the_end(&self) -> Task<'_> {
        Task { work: self, turn: None }
    }

    fn show(&self, progress: Option<Progress>) {
        *lock(&self.progress) = progress;
    }

    pub fn to_json(&self) -> Value {
        let progress = *lock(&self.progress);
        progress.map_or(Value::Null, |Progress { stage, done, total }| {
            let stage = match stage {
                Stage::Select => "select",
                Stage::LayOut => "layOut",
                Stage::Render => "render",
            };
            json!({ "stage": stage, "done": done, "total": total })
        })
    }
}

impl Monitor for Task<'_> {
    fn progress(&self, progress: Progress) {
        if !self.is_cancelled() {
            self.work.show(Some(progress));
        }
    }

    fn is_cancelled(&self) -> bool {
        self.turn.is_some_and(|turn| turn != self.work.turn.load(Ordering::Relaxed))
    }
}

impl Drop for Task<'_> {
    fn drop(&mut self) {
        self.work.show(None);
    }
}
