//! Fills slots with puzzles that are all different.
//!
//! Threads draw candidates, each from its slot's own random streams, and the candidates are
//! accepted in slot order. So the outcome does not depend on the number of threads.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::advice;
use super::gallery::Gallery;
use super::memory::{Made, Memory};
use super::slots::Slot;
use super::unwanted::Unwanted;
use crate::base::{Diagnostic, Error, Meter, Random, Result, limits, parallel};
use crate::genres::{Candidate, Request};
use crate::puzzle::{Labels, Puzzle};
use crate::solve::Score;

/// Batches start small, so that a stream starts at once, and grow to keep the threads busy.
const LARGEST_BATCH: usize = 512;
/// A request that has been met before gets this many draws that find nothing.
const MOST_EMPTY_DRAWS: u32 = 3;
/// A search that fails takes its whole budget, so after this many the rest are not tried.
const MOST_FAILURES: usize = 3;
/// A request has run out of puzzles when its repeats pass this number, plus
/// [`REPEATS_PER_NEW_PUZZLE`] for each new one.
const FREE_REPEATS: u64 = 500;
const REPEATS_PER_NEW_PUZZLE: u64 = 3;

pub(super) struct Picker<'a> {
    seed: &'a str,
    unwanted: &'a mut Unwanted,
    /// Ids that are in the book already.
    taken: HashSet<u64>,
    /// Ids that have been drawn; drawing one again is a sign of running out.
    drawn: HashSet<u64>,
    yields: HashMap<String, Yield>,
    pub gallery: Gallery,
    memory: Memory,
    meter: &'a Meter<'a>,
}

pub(super) struct Picked<'s> {
    /// The slot that was asked for, or that of a spare word.
    pub slot: Slot<'s>,
    pub puzzle: Puzzle,
    /// The score to sort it by: its own, or that of the skipped puzzle whose place it takes.
    pub rank: Score,
}

/// Takes a batch of puzzles, with the warnings about words that were passed over.
pub(super) type Deliver<'d, 's> =
    dyn FnMut(Vec<Picked<'s>>, Vec<Diagnostic>) -> ControlFlow<()> + 'd;

/// How the draws for one request have gone.
#[derive(Default)]
struct Yield {
    accepted: usize,
    new: Effort,
    repeated: Effort,
}

#[derive(Default)]
struct Effort {
    draws: u64,
    attempts: u64,
}

impl Yield {
    fn has_run_out(&self, attempts_in_a_draw: u32) -> bool {
        let Self { new, repeated, .. } = self;
        repeated.draws > FREE_REPEATS + REPEATS_PER_NEW_PUZZLE * new.draws
            || repeated.attempts
                > 2 * u64::from(attempts_in_a_draw) + REPEATS_PER_NEW_PUZZLE * new.attempts
    }
}

impl<'a> Picker<'a> {
    pub fn new(seed: &'a str, unwanted: &'a mut Unwanted, meter: &'a Meter<'a>) -> Self {
        let (taken, drawn, yields, gallery) = Default::default();
        Self { seed, unwanted, taken, drawn, yields, gallery, memory: Memory::default(), meter }
    }

    pub fn with_memory(self, memory: &Memory) -> Self {
        Self { memory: memory.clone(), ..self }
    }

    /// Notes a puzzle that is in the book already.
    pub fn take(&mut self, id: u64) {
        self.taken.insert(id);
    }

    /// Counts a puzzle that the lock kept for `slot`.
    pub fn keep(&mut self, slot: &Slot<'_>, id: u64) {
        self.take(id);
        self.yields.entry(slot.job.key.clone()).or_default().accepted += 1;
    }

    /// Fills `slots`, handing over their puzzles in order, a batch at a time.
    pub fn fill<'s>(
        &mut self,
        slots: &mut dyn Iterator<Item = Slot<'s>>,
        deliver: &mut Deliver<'_, 's>,
    ) -> Result<()> {
        let mut batch_size = parallel::threads();
        loop {
            let batch: Vec<Slot<'_>> = (&mut *slots).take(batch_size).collect();
            if batch.is_empty() {
                return Ok(());
            }
            let (mut picked, mut warnings, mut failed) = (Vec::new(), Vec::new(), Vec::new());
            for (slot, first) in batch.iter().zip(self.first_draws(&batch)) {
                match self.settle_or_substitute(slot, first, &mut warnings, &mut failed)? {
                    Some(one) => picked.push(one),
                    None => break,
                }
            }
            let unfilled = &batch[picked.len()..];
            if deliver(picked, warnings).is_break() {
                return Ok(());
            } else if let [_, rest @ ..] = unfilled {
                return self.report(failed, &mut rest.iter().cloned().chain(slots));
            }
            batch_size = (batch_size * 2).min(LARGEST_BATCH);
        }
    }

    /// Draws again for slots that the lock filled, to learn which ids in `skip` they passed over.
    pub fn retrace(&mut self, slots: &[&Slot<'_>]) -> Result<()> {
        for batch in slots.chunks(LARGEST_BATCH) {
            if self.unwanted.is_all_matched() {
                break;
            }
            let passed = parallel::map(batch, |slot| {
                let ids = (0..).map_while(|draw| Some(self.draw(slot, draw)?.puzzle.id));
                let mut seen = HashSet::new();
                Vec::from_iter(ids.take_while(|&id| self.unwanted.is_named(id) && seen.insert(id)))
            });
            self.meter.check()?;
            for id in passed.into_iter().flatten() {
                self.unwanted.turns_down(id);
            }
        }
        Ok(())
    }

    /// Each slot's first draw. An impossible request would spend its whole budget on every slot,
    /// so once a draw has come back empty, those after it are left (`None`) for when they are needed.
    fn first_draws(&self, batch: &[Slot<'_>]) -> Vec<Option<Option<Made>>> {
        let first_empty = AtomicUsize::new(usize::MAX);
        parallel::numbered(batch.len(), &|index| {
            let is_due = index < first_empty.load(Ordering::Relaxed) && self.meter.check().is_ok();
            let drawn = is_due.then(|| self.draw(&batch[index], 0));
            match drawn {
                Some(Some(_)) => self.meter.advance(),
                _ => _ = first_empty.fetch_min(index, Ordering::Relaxed),
            }
            drawn
        })
    }

    fn draw(&self, slot: &Slot<'_>, draw: u32) -> Option<Made> {
        let Request { word, picture, is_any_level, .. } = &slot.job.request;
        // A slot's key leaves out how these were typed.
        let picture = picture.as_ref().map(|picture| &picture.name);
        let key =
            || format!("{}\n{}\n{draw} {word:?} {picture:?} {is_any_level}", self.seed, slot.key());
        self.memory.recall(&key, &|| self.search(slot, draw).ok_or(())).ok()
    }

    fn search(&self, slot: &Slot<'_>, draw: u32) -> Option<Made> {
        let (job, name) = (&slot.job, format!("{}\n{}", self.seed, slot.key()));
        (0..job.maker.attempts()).take_while(|_| self.meter.check().is_ok()).find_map(|attempt| {
            let mut random = Random::new(&name, u64::from(draw) << 32 | u64::from(attempt));
            let candidate = job.request.attempt(&*job.maker, attempt, &mut random)?;
            Some(Made { puzzle: finished(candidate, &job.request), attempts: attempt + 1 })
        })
    }

    /// Fills `slot`, or a spare word's in its place. If none can be, `failed` has those that were tried.
    fn settle_or_substitute<'s>(
        &mut self,
        slot: &Slot<'s>,
        mut first: Option<Option<Made>>,
        warnings: &mut Vec<Diagnostic>,
        failed: &mut Vec<Slot<'s>>,
    ) -> Result<Option<Picked<'s>>> {
        let (is_counted, mut passed_over) = (matches!(first, Some(Some(_))), Vec::new());
        let mut next = Some(slot.clone());
        while let Some(slot) = next.filter(|_| failed.len() < MOST_FAILURES) {
            let settled = match slot.job.maker.choices().is_empty() {
                true => self.settle(&slot, first.take())?,
                false => self.settle_picture(&slot, first.take())?,
            };
            if let Some((puzzle, rank)) = settled {
                let picture = puzzle.labels.theme.picture.as_deref();
                warnings.extend(picture.and_then(|picture| self.gallery.add(&slot.job, picture)));
                if !is_counted {
                    self.meter.advance();
                }
                failed.clear();
                warnings.append(&mut passed_over);
                return Ok(Some(Picked { slot, puzzle, rank }));
            }
            next = slot.job.substitute(&self.failure(&slot, false), &mut passed_over);
            failed.push(slot);
        }
        Ok(None)
    }

    /// Accepts the slot's first draw, or draws again until it has a puzzle of its own.
    fn settle(
        &mut self,
        slot: &Slot<'_>,
        mut first: Option<Option<Made>>,
    ) -> Result<Option<(Puzzle, Score)>> {
        let (job, mut empty_draws, mut rank) = (&slot.job, 0, None);
        for draw in 0.. {
            let drawn = first.take().unwrap_or_else(|| self.draw(slot, draw));
            // A draw that was cut short says nothing about its request.
            self.meter.check()?;
            let so_far = self.yields.entry(job.key.clone()).or_default();
            let Some(Made { puzzle, attempts }) = drawn else {
                empty_draws += 1;
                if so_far.accepted + so_far.new.draws as usize == 0
                    || empty_draws == MOST_EMPTY_DRAWS
                {
                    break;
                }
                continue;
            };
            let effort =
                if self.drawn.insert(puzzle.id) { &mut so_far.new } else { &mut so_far.repeated };
            effort.draws += 1;
            effort.attempts += u64::from(attempts);
            if self.unwanted.is_named(puzzle.id) {
                rank = rank.or(Some(puzzle.grade.score));
            }
            if self.unwanted.admits(puzzle.id) && self.taken.insert(puzzle.id) {
                so_far.accepted += 1;
                let rank = rank.unwrap_or(puzzle.grade.score);
                return Ok(Some((puzzle, rank)));
            } else if so_far.has_run_out(job.maker.attempts()) {
                break;
            }
        }
        Ok(None)
    }

    /// Accepts the slot's first draw if its picture is new to the book, or else looks for another.
    fn settle_picture(
        &mut self,
        slot: &Slot<'_>,
        first: Option<Option<Made>>,
    ) -> Result<Option<(Puzzle, Score)>> {
        let first = first.unwrap_or_else(|| self.draw(slot, 0)).map(|drawn| drawn.puzzle);
        let picture = |puzzle: &Puzzle| puzzle.labels.theme.picture.clone().unwrap_or_default();
        let (job, Self { seed, unwanted, taken, gallery, meter, .. }) = (&slot.job, &mut *self);
        let rank = first.as_ref().filter(|it| unwanted.is_named(it.id)).map(|it| {
            gallery.reject(job, &picture(it));
            it.grade.score
        });
        let mut is_wanted = |id| unwanted.admits(id) && taken.insert(id);
        let found = first.filter(|it| !gallery.is_shown(&picture(it)) && is_wanted(it.id));
        let found = found.or_else(|| {
            let is_wanted = &mut |other: &Candidate| is_wanted(other.clues.fingerprint());
            Some(finished(gallery.search(slot, seed, is_wanted, meter)?, &job.request))
        });
        self.meter.check()?;
        self.yields.entry(job.key.clone()).or_default().accepted += usize::from(found.is_some());
        let rank = rank.or(found.as_ref().map(|puzzle| puzzle.grade.score));
        Ok(found.zip(rank))
    }

    /// Why `slot` could not be filled. Advice takes searches of its own, so it is on request.
    fn failure(&self, slot: &Slot<'_>, wants_advice: bool) -> Error {
        let request = &slot.job.request;
        slot.job.blame(match self.yields.get(&slot.job.key) {
            Some(so_far) if so_far.accepted > 0 || so_far.new.draws > 0 => {
                advice::ran_out(request, so_far.accepted)
            }
            _ if wants_advice => {
                advice::not_found(request).help(advice::remedies(request, self.meter))
            }
            _ => advice::not_found(request),
        })
    }

    /// Fails with the `failed` slots, and with the next few requests of `rest` that cannot be met.
    fn report<'s>(
        &self,
        mut failed: Vec<Slot<'s>>,
        rest: &mut dyn Iterator<Item = Slot<'s>>,
    ) -> Result<()> {
        let mut keys: HashSet<String> = self.yields.keys().cloned().collect();
        let rest = rest.take(limits::PUZZLES_IN_A_BOOK);
        let untried: Vec<Slot<'_>> =
            rest.filter(|slot| keys.insert(slot.job.key.clone())).collect();
        for batch in untried.chunks(parallel::threads()) {
            if failed.len() >= MOST_FAILURES {
                break;
            }
            let failing =
                parallel::map(batch, |slot| self.draw(slot, 0).is_none().then(|| slot.clone()));
            failed.extend(failing.into_iter().flatten());
        }
        failed.truncate(MOST_FAILURES);
        // Words of one section fail alike, so the first one's advice serves for them all.
        let is_first = |index: usize| {
            !failed[..index].iter().any(|earlier| earlier.job.is_beside(&failed[index].job))
        };
        let errors = parallel::numbered(failed.len(), &|index| {
            self.failure(&failed[index], is_first(index))
        });
        self.meter.check()?;
        let errors = Error::together(errors);
        match failed.len() {
            MOST_FAILURES => errors.map_err(|error| {
                error.ending_with("the search stopped here, so later puzzles may fail too")
            }),
            _ => errors,
        }
    }
}

pub(super) fn finished(
    Candidate { clues, solution, grade, theme }: Candidate,
    request: &Request,
) -> Puzzle {
    let labels = Labels { theme, ..Labels::default() };
    let mut puzzle =
        Puzzle { id: clues.fingerprint(), clues: clues.into(), solution, grade, labels };
    label(&mut puzzle, request);
    puzzle
}

/// Titles a puzzle with its word, and names its picture, as the spec now writes them.
pub(super) fn label(puzzle: &mut Puzzle, request: &Request) {
    let Labels { title, theme, .. } = &mut puzzle.labels;
    *title = request.word.as_ref().map(|word| word.text.clone());
    if let (Some(word), Some(spelt)) = (&request.word, &mut theme.word) {
        (spelt.word, spelt.part) = (word.text.clone(), word.part.clone());
    }
    theme.picture = request.picture.as_ref().map(|it| it.name.clone()).or(theme.picture.take());
}
