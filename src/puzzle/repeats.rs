//! Finding the puzzles that stand twice among several files.

use std::collections::HashMap;

use super::entry::{Entry, Original};

/// Remembers each puzzle that it is shown, so that the report of a repeat can name the first.
#[derive(Debug, Default)]
pub struct Repeats {
    /// For each id, the position among all puzzles at which it first stood.
    firsts: HashMap<u64, usize>,
    /// Each file's name, and the position of its first puzzle.
    files: Vec<(String, usize)>,
    seen: usize,
}

impl Repeats {
    /// Notes in `entry` whether it repeats an earlier one, even turned or reflected. `number` is
    /// its position in its file, from 1.
    pub fn mark(&mut self, entry: &mut Entry, number: usize) {
        if number == 1 || self.files.is_empty() {
            self.files.push((entry.place.source().name().to_owned(), self.seen));
        }
        let first = *self.firsts.entry(entry.clues.fingerprint()).or_insert(self.seen);
        if first < self.seen {
            let (file, start) = &self.files[self.files.partition_point(|file| file.1 <= first) - 1];
            entry.duplicate_of = Some(Original { file: file.clone(), number: first - start + 1 });
        }
        self.seen += 1;
    }

    /// How many of the puzzles repeated an earlier one.
    pub fn count(&self) -> usize {
        self.seen - self.firsts.len()
    }
}
