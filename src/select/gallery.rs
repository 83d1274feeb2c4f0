//! Keeps a book's pictures apart: none is drawn again while another could take its place.

use std::collections::{HashMap, HashSet};

use super::slots::{Job, Slot};
use crate::base::{Code, Diagnostic, Meter, Random};
use crate::genres::Candidate;

/// A picture is given up for a job after this many puzzles of it that are not wanted.
const MOST_REPEATS: usize = 4;

#[derive(Default)]
pub(super) struct Gallery {
    /// How often each picture is in the book.
    shown: HashMap<String, usize>,
    /// For each job, the pictures that give it no more puzzles.
    spent: HashMap<String, HashSet<&'static str>>,
    /// The jobs that have had to repeat a picture.
    warned: HashSet<String>,
}

impl Gallery {
    pub fn show(&mut self, picture: &str) {
        *self.shown.entry(picture.to_owned()).or_default() += 1;
    }

    pub fn is_shown(&self, picture: &str) -> bool {
        self.shown.contains_key(picture)
    }

    /// Keeps the picture of a puzzle that the user has turned down out of its job.
    pub fn reject(&mut self, job: &Job<'_>, picture: &str) {
        let own = job.maker.choices().into_iter().filter(|&name| name == picture);
        self.spent.entry(job.key.clone()).or_default().extend(own);
    }

    /// Goes through the slot's pictures, those shown least first, for a puzzle that `is_wanted`.
    pub fn search(
        &mut self,
        slot: &Slot<'_>,
        seed: &str,
        is_wanted: &mut dyn FnMut(&Candidate) -> bool,
        meter: &Meter<'_>,
    ) -> Option<Candidate> {
        let (job, name) = (&slot.job, format!("{seed}\n{}\n", slot.key()));
        let (mut choices, spent) =
            (job.maker.choices(), self.spent.entry(job.key.clone()).or_default());
        Random::new(&name, 0).shuffle(&mut choices);
        choices.retain(|choice| !spent.contains(choice));
        choices.sort_by_key(|&choice| self.shown.get(choice));
        choices.into_iter().take_while(|_| meter.check().is_ok()).find_map(|choice| {
            let maker = job.maker.with_choice(choice)?;
            let made = (0..maker.attempts()).filter_map(|attempt| {
                job.request.attempt(
                    &*maker,
                    attempt,
                    &mut Random::new(&(name.clone() + choice), attempt.into()),
                )
            });
            let found = made.take(MOST_REPEATS).find(|candidate| is_wanted(candidate));
            spent.extend(found.is_none().then_some(choice));
            found
        })
    }

    /// Counts the picture of a new puzzle, with a warning the first time that `job` repeats one.
    pub fn add(&mut self, job: &Job<'_>, picture: &str) -> Option<Diagnostic> {
        let (is_repeat, choices) = (self.is_shown(picture), job.maker.choices());
        self.show(picture);
        (is_repeat && !choices.is_empty() && self.warned.insert(job.key.clone())).then(|| {
            let spent = self.spent.get(&job.key);
            let usable = choices.iter().filter(|&it| self.is_shown(it) && spent.is_none_or(|spent| !spent.contains(it)));
            let message = format!(
                "ran out of pictures for {}: all {} are in the book, so some appear again, with a few cells changed",
                job.request.describe(),
                usable.count()
            );
            Diagnostic::warning(Code::RepeatedPicture, message).at(job.place())
        })
    }
}
