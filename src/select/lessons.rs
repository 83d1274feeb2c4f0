//! The puzzles that lessons work through. They are in no section, so they give nothing away.

use std::collections::HashSet;
use std::sync::Arc;

use super::advice;
use super::picker::finished;
use crate::base::{Error, Meter, Random, Result, parallel};
use crate::genres::{self, Request};
use crate::puzzle::Puzzle;
use crate::spec::{Content, Edition, Section};

/// An example is the clearest of this many puzzles.
const CANDIDATES: usize = 5;

/// For each section of each edition, the example for its lesson. `taken` has the ids of the book's
/// puzzles.
pub(super) fn examples(
    editions: &[Edition],
    seed: &str,
    taken: &HashSet<u64>,
    meter: &Meter<'_>,
) -> Result<Vec<Vec<Option<Puzzle>>>> {
    let mut all: Vec<Vec<_>> = Vec::new();
    for Edition { sections, .. } in editions {
        let alike = editions.iter().zip(&all).find(|it| Arc::ptr_eq(&it.0.sections, sections));
        all.push(match alike {
            Some((_, known)) => known.clone(),
            None => {
                Error::all_or_errors(parallel::map(sections, |it| example(it, seed, taken, meter)))?
            }
        });
    }
    Ok(all)
}

fn example(
    section: &Section,
    seed: &str,
    taken: &HashSet<u64>,
    meter: &Meter<'_>,
) -> Result<Option<Puzzle>> {
    let (Some(technique), Content::Generated(recipe)) = (section.lesson, &section.content) else {
        return Ok(None);
    };
    // At its own rung nothing harder distracts from it, but small grids may not have that rung.
    let mut request = recipe.base.clone();
    for level in [technique.level, recipe.base.level] {
        request = Request { level, ..recipe.base.clone() };
        let Ok(maker) = genres::of(request.genre).plan(&mut request) else { continue };
        let name = format!("{seed}\nlesson {}", request.key());
        let attempts = (0..maker.attempts()).take_while(|_| meter.check().is_ok());
        let found = attempts.filter_map(|attempt| {
            request.attempt(&*maker, attempt, &mut Random::new(&name, attempt.into()))
        });
        let puzzles = found
            .map(|found| finished(found, &request))
            .filter(|puzzle| !taken.contains(&puzzle.id));
        // The fewest cases, and then the earliest step.
        let obscurity = |puzzle: &Puzzle| {
            let steps = puzzle.clues.explain().steps;
            steps
                .iter()
                .position(|step| step.technique.name == technique.name)
                .map(|at| (steps[at].cases, at))
        };
        if let Some(clearest) = puzzles.take(CANDIDATES).min_by_key(obscurity) {
            return Ok(Some(clearest));
        }
    }
    meter.check()?;
    Err(advice::not_found(&request).within("for the lesson's example").at(&section.place))
}
