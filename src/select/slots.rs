//! Jobs and slots: what is asked of the generator, and the key that seeds and locks each puzzle.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use super::sample::passed_over;
use crate::base::parallel::lock;
use crate::base::{Code, Diagnostic, Error, Place, Result};
use crate::genres::{self, Maker, Request};
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::Recipe;

/// What all the jobs of one section share.
pub(super) struct Commission<'a> {
    pub recipe: &'a Recipe,
    /// How messages name the section.
    name: Option<String>,
    /// The themes that a sample left out, the next to be tried last.
    spares: Mutex<Vec<usize>>,
}

/// A planned request, shared by the slots of a section that ask for the same.
pub(super) struct Job<'a> {
    pub request: Request,
    pub maker: Box<dyn Maker>,
    /// [`Request::key`], which equal jobs of other sections share.
    pub key: String,
    /// The position of its word and picture in the recipe's lists.
    pub theme: usize,
    commission: Arc<Commission<'a>>,
}

impl<'a> Commission<'a> {
    pub fn new(recipe: &'a Recipe, name: Option<String>, mut spares: Vec<usize>) -> Arc<Self> {
        spares.reverse();
        Arc::new(Self { recipe, name, spares: Mutex::new(spares) })
    }

    /// Plans a job. If it is known to be impossible, a spare theme takes its place.
    pub fn plan(
        self: &Arc<Self>,
        level: Level,
        theme: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<Job<'a>>> {
        let job = self.job(level, theme);
        let job = job.or_else(|error| self.spare(level, theme, &error, warnings).ok_or(error))?;
        let note = job.note();
        let is_like = |one: &Diagnostic, other: &Diagnostic| one.message() == other.message();
        let is_new = |note: &Diagnostic| !warnings.iter().any(|earlier| is_like(earlier, note));
        let note = note.filter(is_new);
        warnings.extend(note);
        Ok(job)
    }

    fn job(self: &Arc<Self>, level: Level, theme: usize) -> Result<Arc<Job<'a>>> {
        let mut request = self.recipe.request(level, theme);
        let maker = genres::of(request.genre)
            .plan(&mut request)
            .map_err(|error| self.blame(error, theme))?;
        let (key, commission) = (request.key(), Arc::clone(self));
        Ok(Arc::new(Job { request, maker, key, theme, commission }))
    }

    /// The next spare theme that can be planned, in place of one that failed with `error`. A part
    /// of a phrase has none.
    fn spare(
        self: &Arc<Self>,
        level: Level,
        failed: usize,
        error: &Error,
        warnings: &mut Vec<Diagnostic>,
    ) -> Option<Arc<Job<'a>>> {
        if self.recipe.request(level, failed).word.is_some_and(|word| word.part.is_some()) {
            return None;
        }
        let mut spares = lock(&self.spares);
        let mut passed = vec![error.clone()];
        loop {
            match self.job(level, spares.pop()?) {
                Ok(job) => {
                    let causes = passed.iter().flat_map(Error::diagnostics);
                    warnings.extend(causes.map(passed_over));
                    return Some(job);
                }
                Err(error) => passed.push(error),
            }
        }
    }

    fn blame(&self, error: Error, theme: usize) -> Error {
        let error = self.recipe.locate(error, theme);
        match &self.name {
            Some(name) => error.within(name),
            None => error,
        }
    }
}

impl<'a> Job<'a> {
    /// Names the job's section in `error`, and points it at the job's place in the spec.
    pub fn blame(&self, error: Error) -> Error {
        self.commission.blame(error, self.theme)
    }

    /// Whether `other` is of the same section.
    pub fn is_beside(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.commission, &other.commission)
    }

    pub fn place(&self) -> &Place {
        self.commission.recipe.place_of(self.theme)
    }

    /// A warning, if its picture had to be changed.
    fn note(&self) -> Option<Diagnostic> {
        let note = self.maker.note()?;
        let (message, drawing) = note.split_once('\n').unwrap_or((&note, ""));
        let help = format!("{}\n{drawing}", Code::Mended.remedy());
        Some(Diagnostic::warning(Code::Mended, message).with_help(help.trim_end()).at(self.place()))
    }

    /// A warning, if `puzzle` is less than what was hoped for.
    pub fn shortfall(&self, puzzle: &Puzzle) -> Option<Diagnostic> {
        let message = self.maker.shortfall(&puzzle.labels.theme)?;
        Some(Diagnostic::warning(Code::NotSpelt, message).at(self.place()))
    }

    /// A slot for another word of the sample, after the search for this one failed with `error`.
    pub fn substitute(&self, error: &Error, warnings: &mut Vec<Diagnostic>) -> Option<Slot<'a>> {
        Some(Slot {
            job: self.commission.spare(self.request.level, self.theme, error, warnings)?,
            ordinal: 0,
        })
    }
}

#[derive(Clone)]
pub(super) struct Slot<'a> {
    pub job: Arc<Job<'a>>,
    /// What tells it from the book's other slots that ask for the same.
    pub ordinal: usize,
}

impl Slot<'_> {
    /// Records store this, so its form is frozen.
    pub fn key(&self) -> String {
        format!("{} #{}", self.job.key, self.ordinal)
    }

    /// The job's key and the ordinal that make up a slot's key.
    pub fn split_key(key: &str) -> Option<(&str, usize)> {
        let (job, ordinal) = key.rsplit_once(" #")?;
        Some((job, ordinal.parse().ok()?))
    }
}

/// Hands out the lowest free ordinals, across the sections of a book.
#[derive(Default)]
pub(super) struct Ordinals(HashMap<String, Counter>);

#[derive(Default)]
struct Counter {
    next: usize,
    reserved: HashSet<usize>,
}

impl Ordinals {
    pub fn reserve(&mut self, slot: &Slot<'_>) {
        self.0.entry(slot.job.key.clone()).or_default().reserved.insert(slot.ordinal);
    }

    pub fn slot<'a>(&mut self, job: Arc<Job<'a>>) -> Slot<'a> {
        let Counter { next, reserved } = self.0.entry(job.key.clone()).or_default();
        while reserved.contains(next) {
            *next += 1;
        }
        *next += 1;
        Slot { job, ordinal: *next - 1 }
    }
}
