//! Deals a section's levels to its words and pictures, and plans a job for each puzzle.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::sync::Arc;

use super::sample::{Held, Sample};
use super::slots::{Commission, Job};
use crate::base::{Diagnostic, Error, Result};
use crate::solve::Level;
use crate::spec::Recipe;

/// The theme and the level of each puzzle that the section had in the lock.
pub(super) type Earlier<'a> = [(&'a str, Level)];

/// A section's jobs, as runs: each is repeated in turn until it has given its count.
pub(super) struct Deal<'a> {
    runs: Vec<(Vec<Arc<Job<'a>>>, usize)>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Deal<'a> {
    /// Refuses together everything that is known to be impossible. `only_level` takes the place of
    /// a default level.
    pub fn new(
        recipe: &'a Recipe,
        name: Option<String>,
        seed: &str,
        earlier: &Earlier<'_>,
        only_level: Option<Level>,
    ) -> Result<Self> {
        let themes = 0..recipe.theme_count().max(1);
        let (mut spares, mut warnings) = (Vec::new(), Vec::new());
        let runs = if recipe.is_sample() {
            let sample = Sample::new(recipe, seed, by_theme(earlier))?;
            (spares, warnings) = (sample.spares, sample.warnings);
            let parts = |(level, themes): (Level, Range<usize>)| themes.map(move |it| (level, it));
            let mut dealt = Vec::from_iter(sample.taken.into_iter().flat_map(parts));
            hold_levels(&mut dealt, recipe, earlier);
            let count = dealt.len();
            vec![(dealt, count)]
        } else if recipe.is_cycle {
            let period = (recipe.levels.len() * themes.len()).min(recipe.count);
            let dealt = recipe.levels.iter().copied().cycle().zip(themes.cycle());
            vec![(dealt.take(period).collect(), recipe.count)]
        } else if earlier.is_empty() {
            rising(recipe, themes.len())
        } else {
            let runs = rising(recipe, themes.len()).into_iter();
            let mut dealt = Vec::from_iter(runs.flat_map(repeated));
            hold_levels(&mut dealt, recipe, earlier);
            vec![(dealt, recipe.count)]
        };

        let commission = Commission::new(recipe, name, spares);
        let (mut deal, mut errors) = (Self { runs: Vec::new(), warnings }, Vec::new());
        let mut planned = HashMap::new();
        for (dealt, count) in runs {
            let mut jobs = Vec::new();
            for (level, theme) in dealt {
                let plan =
                    || commission.plan(only_level.unwrap_or(level), theme, &mut deal.warnings);
                match planned.entry((level, theme)).or_insert_with(plan) {
                    Ok(job) => jobs.push(Arc::clone(job)),
                    Err(error) => errors.push(error.clone()),
                }
            }
            if recipe.is_sample() && !recipe.is_cycle {
                jobs.sort_by_key(|job| (job.request.level, job.theme));
            }
            deal.runs.push((jobs, count));
        }
        Error::together(errors).map(|()| deal)
    }

    /// Each puzzle's job, in order.
    pub fn jobs(&self) -> impl Iterator<Item = Arc<Job<'a>>> + use<'a> {
        self.runs.clone().into_iter().flat_map(repeated)
    }
}

fn repeated<T: Clone>((run, count): (Vec<T>, usize)) -> impl Iterator<Item = T> {
    run.into_iter().cycle().take(count)
}

/// A run for each level, along the list. After one turn of the themes, a level's jobs repeat.
fn rising(recipe: &Recipe, turn: usize) -> Vec<(Vec<(Level, usize)>, usize)> {
    let (mut runs, mut first) = (Vec::new(), 0);
    for (level, count) in shares(&recipe.levels, recipe.count) {
        let positions = first..first + count.min(turn);
        runs.push((positions.map(|position| (level, position % turn)).collect(), count));
        first += count;
    }
    runs
}

/// Shares `count` evenly between the levels; the lower ones take what is left over.
fn shares(levels: &[Level], count: usize) -> impl Iterator<Item = (Level, usize)> {
    let (each, spare) = (count / levels.len(), count % levels.len());
    levels.iter().enumerate().map(move |(index, &level)| (level, each + usize::from(index < spare)))
}

fn by_theme<'a>(earlier: &Earlier<'a>) -> Held<'a> {
    let mut levels = Held::new();
    earlier.iter().for_each(|&(theme, level)| levels.entry(theme).or_default().push_back(level));
    levels
}

/// While the range of levels is the same, a theme keeps the level that it has in the lock, and new
/// themes fill each level's share. If that would leave a level out, the plain deal stands.
fn hold_levels(dealt: &mut [(Level, usize)], recipe: &Recipe, earlier: &Earlier<'_>) {
    let spans_range = |levels: &mut dyn ExactSizeIterator<Item = Level>| {
        let wanted = recipe.levels.iter().copied().take(levels.len());
        BTreeSet::from_iter(levels).into_iter().eq(wanted)
    };
    if recipe.theme_count() == 0
        || recipe.is_cycle
        || !spans_range(&mut earlier.iter().map(|old| old.1))
    {
        return;
    }
    let mut held = by_theme(earlier);
    let hold =
        |&(_, theme): &(Level, usize)| held.get_mut(recipe.theme_key(theme).as_str())?.pop_front();
    let mut levels: Vec<Option<Level>> = dealt.iter().map(hold).collect();
    let mut room = [0; Level::ALL.len()];
    for (level, share) in shares(&recipe.levels, dealt.len()) {
        room[level as usize] =
            share.saturating_sub(levels.iter().filter(|&&held| held == Some(level)).count());
    }
    for (level, &(plain, _)) in levels.iter_mut().zip(&*dealt).filter(|(level, _)| level.is_none())
    {
        *level = [plain].into_iter().chain(Level::ALL).find(|&level| room[level as usize] > 0);
        level.iter().for_each(|&level| room[level as usize] -= 1);
    }
    let levels: Vec<Level> = levels.into_iter().flatten().collect();
    if spans_range(&mut levels.iter().copied()) {
        dealt.iter_mut().zip(levels).for_each(|(dealt, level)| dealt.0 = level);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_shares_the_count_lower_levels_first() {
        let counts =
            |count| shares(&Level::ALL[1..4], count).map(|share| share.1).collect::<Vec<_>>();
        assert_eq!(counts(8), [3, 3, 2]);
        assert_eq!(counts(1), [1, 0, 0]);
    }
}
