//! Gives each full grid to the puzzle before it that it answers.

use std::collections::VecDeque;

use crate::genres::Clues;
use crate::puzzle::Entry;
use crate::solve::Solution;

/// An answer is looked for this many puzzles after its own, so that all may follow at the end.
const LOOK_BACK: usize = 1000;

/// The solution that a grid is, if it is full.
pub(super) fn answer_in(clues: &dyn Clues) -> Option<Solution> {
    let digits = clues.bare_digits().filter(|digits| !digits.contains(&0))?;
    Some(Solution::of_digits(digits, clues.size().width))
}

/// The latest puzzles, whose answers may still come.
#[derive(Default)]
pub(super) struct Awaiting {
    entries: VecDeque<Entry>,
    /// How many were handed on.
    gone: usize,
    /// The positions, among all, of the grids that have empty cells and no answer.
    unanswered: VecDeque<usize>,
}

impl Awaiting {
    /// How many puzzles there were so far.
    pub fn count(&self) -> usize {
        self.gone + self.entries.len()
    }

    pub fn push(&mut self, entry: Entry) {
        let answer = answer_in(&*entry.clues);
        if answer.is_some()
            && let Some(position) =
                self.answered_by(&*entry.clues).and_then(|at| self.unanswered.remove(at))
        {
            self.entries[position - self.gone].stated = answer.map(Ok);
            return;
        }
        let is_same = |last: &&mut Entry| last.clues.fingerprint() == entry.clues.fingerprint();
        // Other grids show their answer beside their clues.
        if entry.stated.is_some()
            && entry.clues.bare_digits().is_none()
            && let Some(last) =
                self.entries.back_mut().filter(|last| last.stated.is_none()).filter(is_same)
        {
            last.stated = entry.stated;
            return;
        }
        let position = self.count();
        if answer.is_none() && entry.stated.is_none() && entry.clues.bare_digits().is_some() {
            self.unanswered.push_back(position);
        }
        self.entries.push_back(entry);
        while self.unanswered.front().is_some_and(|&first| first + LOOK_BACK <= position) {
            self.unanswered.pop_front();
        }
    }

    /// Which of the unanswered puzzles `full` answers: the last if it fits, else the first that
    /// does, else the last if it nearly fits, as a mistaken answer would.
    fn answered_by(&self, full: &dyn Clues) -> Option<usize> {
        let full = full.bare_digits()?;
        let agreement = |at: usize| {
            let digits = self.entries[self.unanswered[at] - self.gone].clues.bare_digits();
            let pairs = digits.filter(|digits| digits.len() == full.len())?.iter().zip(full);
            Some(pairs.filter(|pair| *pair.0 != 0).map(|(given, answer)| given == answer))
        };
        let fits =
            |&at: &usize| agreement(at).is_some_and(|mut givens| givens.all(|agrees| agrees));
        let nearly_fits = |&at: &usize| {
            agreement(at).is_some_and(|givens| {
                3 * givens.clone().filter(|&agrees| agrees).count() > 2 * givens.count()
            })
        };
        let is_last = |&at: &usize| self.unanswered[at] + 1 == self.count();
        let last = self.unanswered.len().checked_sub(1).filter(is_last);
        (last.filter(fits))
            .or_else(|| (0..self.unanswered.len()).find(fits))
            .or(last.filter(nearly_fits))
    }

    /// Those that are too far back to be answered.
    pub fn settled(&mut self) -> Vec<Entry> {
        let count = self.entries.len().saturating_sub(LOOK_BACK);
        self.gone += count;
        self.entries.drain(..count).collect()
    }

    pub fn rest(self) -> Vec<Entry> {
        self.entries.into()
    }
}
