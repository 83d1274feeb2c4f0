//! Fills slots with puzzles that are all different.
//!
//! Threads draw candidates, each from its slot's own random streams, and the candidates are
//! accepted in slot order. So the outcome does not depend on the number of threads.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::advice;
use super::slots::Slot;
use crate::base::{Error, Meter, Random, Result};
use crate::genres::{Candidate, Request};
use crate::puzzle::{Labels, Puzzle};

/// Batches start small, so that a stream starts at once, and grow to keep the threads busy.
const LARGEST_BATCH: usize = 512;
/// A request that has been met before gets this many draws that find nothing.
const MOST_EMPTY_DRAWS: u32 = 3;
/// A request has run out of puzzles when its repeats pass this number, plus
/// [`REPEATS_PER_NEW_PUZZLE`] for each new one.
const FREE_REPEATS: u64 = 500;
const REPEATS_PER_NEW_PUZZLE: u64 = 3;

pub(crate) struct Picker<'a> {
    seed: &'a str,
    /// Ids that are in the book already, or must stay out of it.
    taken: HashSet<u64>,
    /// Ids that have been drawn; drawing one again is a sign of running out.
    drawn: HashSet<u64>,
    yields: HashMap<String, Yield>,
    meter: &'a Meter<'a>,
}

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

struct Drawn {
    puzzle: Puzzle,
    attempts: u32,
}

impl<'a> Picker<'a> {
    pub fn new(seed: &'a str, taken: HashSet<u64>, meter: &'a Meter<'a>) -> Self {
        Self { seed, taken, drawn: HashSet::new(), yields: HashMap::new(), meter }
    }

    /// Counts a puzzle that the lock kept for `slot`.
    pub fn keep(&mut self, slot: &Slot<'_>, id: u64) {
        self.taken.insert(id);
        self.yields.entry(slot.job.key.clone()).or_default().accepted += 1;
    }

    /// Fills `slots`, handing over their puzzles in order, a batch at a time. After a request
    /// fails, the others are still tried once each, so that all failures are reported together.
    pub fn fill<'s>(
        &mut self,
        slots: &mut dyn Iterator<Item = Slot<'s>>,
        deliver: &mut dyn FnMut(Vec<(Slot<'s>, Puzzle)>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut batch_size = rayon::current_num_threads();
        loop {
            let batch: Vec<Slot<'_>> = (&mut *slots).take(batch_size).collect();
            if batch.is_empty() {
                return Ok(());
            }
            let (mut picked, mut failure) = (Vec::with_capacity(batch.len()), None);
            for (slot, first) in batch.iter().zip(self.first_draws(&batch)) {
                match self.settle(slot, first) {
                    Ok(puzzle) => picked.push((slot.clone(), puzzle)),
                    Err(error) => {
                        failure = Some(error);
                        break;
                    }
                }
            }
            let unfilled = &batch[picked.len()..];
            if deliver(picked).is_break() {
                return Ok(());
            }
            if let Some(error) = failure {
                self.meter.check()?;
                let others =
                    self.other_failures(&unfilled[0], unfilled.iter().cloned().chain(slots));
                self.meter.check()?;
                return Error::together([error].into_iter().chain(others));
            }
            batch_size = (batch_size * 2).min(LARGEST_BATCH);
        }
    }

    /// Each slot's first draw. An impossible request would spend its whole budget on every slot,
    /// so once a draw has come back empty, those after it are left (`None`) for when they are needed.
    fn first_draws(&self, batch: &[Slot<'_>]) -> Vec<Option<Option<Drawn>>> {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        let first_empty = AtomicUsize::new(usize::MAX);
        let mut draws: Vec<_> = (batch.iter().enumerate().par_bridge())
            .map(|(index, slot)| {
                let drawn = (index < first_empty.load(Relaxed)).then(|| self.draw(slot, 0));
                if matches!(drawn, Some(None)) {
                    first_empty.fetch_min(index, Relaxed);
                }
                self.meter.advance();
                (index, drawn)
            })
            .collect();
        draws.sort_unstable_by_key(|draw| draw.0);
        draws.into_iter().map(|draw| draw.1).collect()
    }

    fn draw(&self, slot: &Slot<'_>, draw: u32) -> Option<Drawn> {
        let (job, name) = (&slot.job, format!("{}\n{}", self.seed, slot.key()));
        (0..job.maker.attempts()).take_while(|_| self.meter.check().is_ok()).find_map(|attempt| {
            let mut random = Random::new(&name, u64::from(draw) << 32 | u64::from(attempt));
            let candidate = job.request.attempt(&*job.maker, attempt, &mut random)?;
            Some(Drawn { puzzle: finished(candidate, &job.request), attempts: attempt + 1 })
        })
    }

    /// Accepts the slot's first draw, or draws again until it has a puzzle of its own.
    fn settle(&mut self, slot: &Slot<'_>, mut first: Option<Option<Drawn>>) -> Result<Puzzle> {
        let (job, mut empty_draws) = (&slot.job, 0);
        let mut draw = 0;
        loop {
            let drawn = first.take().unwrap_or_else(|| self.draw(slot, draw));
            // A draw that was cut short says nothing about its request.
            self.meter.check()?;
            draw += 1;
            let so_far = self.yields.entry(job.key.clone()).or_default();
            let Some(Drawn { puzzle, attempts }) = drawn else {
                empty_draws += 1;
                if so_far.accepted == 0 && so_far.new.draws == 0 {
                    return Err(job.blame(advice::not_found(&job.request, self.meter)));
                } else if empty_draws < MOST_EMPTY_DRAWS {
                    continue;
                }
                return Err(job.blame(advice::ran_out(&job.request, so_far.accepted)));
            };
            let effort =
                if self.drawn.insert(puzzle.id) { &mut so_far.new } else { &mut so_far.repeated };
            effort.draws += 1;
            effort.attempts += u64::from(attempts);
            if self.taken.insert(puzzle.id) {
                so_far.accepted += 1;
                return Ok(puzzle);
            } else if so_far.has_run_out(job.maker.attempts()) {
                return Err(job.blame(advice::ran_out(&job.request, so_far.accepted)));
            }
        }
    }

    /// The errors of the requests in `rest` that have not been tried yet and cannot be met.
    fn other_failures<'s>(
        &self,
        failed: &Slot<'_>,
        rest: impl Iterator<Item = Slot<'s>>,
    ) -> Vec<Error> {
        let mut keys: HashSet<String> =
            self.yields.keys().chain([&failed.job.key]).cloned().collect();
        let rest = rest.take(crate::base::limits::PUZZLES_IN_A_BOOK);
        let untried: Vec<Slot<'_>> =
            rest.filter(|slot| keys.insert(slot.job.key.clone())).collect();
        let failing = untried.par_iter().filter(|slot| self.draw(slot, 0).is_none());
        failing
            .map(|slot| slot.job.blame(advice::not_found(&slot.job.request, self.meter)))
            .collect()
    }
}

fn finished(Candidate { clues, solution, grade, theme }: Candidate, request: &Request) -> Puzzle {
    let labels = Labels { theme, ..Labels::default() };
    let mut puzzle =
        Puzzle { id: clues.fingerprint(), clues: clues.into(), solution, grade, labels };
    label(&mut puzzle, request);
    puzzle
}

/// Titles a puzzle with its word, and names its picture, as the spec now writes them.
pub(super) fn label(puzzle: &mut Puzzle, request: &Request) {
    let Labels { title, theme, .. } = &mut puzzle.labels;
    if let Some(word) = &request.word {
        *title = Some(word.text.clone());
        theme.word.iter_mut().for_each(|spelt| spelt.word.clone_from(&word.text));
    }
    theme.picture = request.picture.as_ref().map(|picture| picture.name.clone());
}
