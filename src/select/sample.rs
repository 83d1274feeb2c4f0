//! Which of a list's words a section takes, when it has more than the section needs.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use crate::base::{Code, Diagnostic, Error, Random, Result, limits};
use crate::genres;
use crate::solve::Level;
use crate::spec::Recipe;

/// For each theme's key, the levels of the puzzles that the section had of it in the lock.
pub(super) type Held<'a> = HashMap<&'a str, VecDeque<Level>>;

#[derive(Default)]
pub(super) struct Sample {
    /// The themes of each word or phrase, with their level.
    pub taken: Vec<(Level, Range<usize>)>,
    /// The words of one grid that were left out, the next to be tried first.
    pub spares: Vec<usize>,
    pub warnings: Vec<Diagnostic>,
    refusals: Vec<Error>,
}

impl Sample {
    /// A phrase is taken whole or not at all, and goes over the count only if nothing else is left.
    pub fn new(recipe: &Recipe, seed: &str, held: Held<'_>) -> Result<Self> {
        let (mut sample, mut count, mut too_long) = (Self::default(), 0, Vec::new());
        let is_fresh = held.is_empty();
        let mut order = ranked(recipe, seed, held);
        if is_fresh {
            make_exact(&mut order, recipe.count);
        }
        for themes in order {
            if count + themes.len() <= recipe.count {
                count += sample.take(recipe, themes);
            } else if themes.len() == 1 {
                sample.spares.push(themes.start);
            } else {
                too_long.push(themes);
            }
        }
        for themes in too_long {
            if count < recipe.count {
                count += sample.take(recipe, themes);
            }
        }
        if count < recipe.count {
            Error::together(sample.refusals.clone())?;
        }
        let causes = sample.refusals.iter().flat_map(Error::diagnostics);
        sample.warnings.extend(causes.map(passed_over));
        sample.warnings.extend(recipe.count_warning(recipe.count, count));
        Ok(sample)
    }

    /// Returns how many puzzles that adds. Levels are dealt out by rank, so that raising the count
    /// leaves each word its level.
    fn take(&mut self, recipe: &Recipe, themes: Range<usize>) -> usize {
        let level = recipe.levels[self.taken.len() % recipe.levels.len()];
        // No spare can stand in for a part of a phrase, so an impossible one must be known now.
        let refusal = themes.clone().filter(|_| themes.len() > 1).find_map(|theme| {
            let refusal =
                genres::of(recipe.base.genre).plan(&mut recipe.request(level, theme)).err();
            Some(recipe.locate(refusal?, theme))
        });
        if let Some(refusal) = refusal {
            self.refusals.push(refusal);
            return 0;
        }
        self.taken.push((level, themes.clone()));
        themes.len()
    }
}

/// Where the short ones would leave room for only a part of a phrase, that phrase goes first.
fn make_exact(order: &mut [Range<usize>], count: usize) {
    let room_after = |order: &[Range<usize>], first: Option<usize>| {
        let turns = first.into_iter().chain((0..order.len()).filter(|&at| Some(at) != first));
        turns.fold(count, |room, at| room.checked_sub(order[at].len()).unwrap_or(room))
    };
    if room_after(order, None) == 0 {
        return;
    }
    // The first of each length stands for the others.
    let firsts = (2..=limits::GRIDS_FOR_A_PHRASE)
        .filter_map(|length| order.iter().position(|themes| themes.len() == length));
    if let Some(at) = firsts.filter(|&at| room_after(order, Some(at)) == 0).min() {
        order[..=at].rotate_right(1);
    }
}

pub(super) fn passed_over(cause: &Diagnostic) -> Diagnostic {
    cause.excused(Code::PassedOver, "the sample passes over it")
}

/// The words and phrases in the order in which a sample takes them: those of the lock first. Each
/// position has a rank of its own, so raising the count or correcting a word keeps the rest.
fn ranked(recipe: &Recipe, seed: &str, mut held: Held<'_>) -> Vec<Range<usize>> {
    let mut random = Random::new(&format!("{seed}\nsample {}", recipe.base.key()), 0);
    let starts = (0..recipe.theme_count()).filter(|&theme| recipe.phrase_end(theme) == theme);
    let mut ranks: Vec<_> =
        starts.map(|start| (true, random.bits(), start..recipe.phrase_end(start + 1))).collect();
    ranks.sort_by_key(|rank| rank.1);
    for (is_new, _, themes) in ranks.iter_mut().take(if held.is_empty() { 0 } else { usize::MAX }) {
        let keys: Vec<String> = themes.clone().map(|theme| recipe.theme_key(theme)).collect();
        *is_new = keys.iter().any(|key| held.get(key.as_str()).is_none_or(VecDeque::is_empty));
        for key in keys.iter().filter(|_| !*is_new) {
            held.get_mut(key.as_str()).and_then(VecDeque::pop_front);
        }
    }
    ranks.sort_by_key(|rank| rank.0);
    ranks.into_iter().map(|rank| rank.2).collect()
}
