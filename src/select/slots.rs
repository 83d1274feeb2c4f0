//! A recipe as slots, one for each puzzle, each with the key that seeds it and locks it.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::{Code, Diagnostic, Error, Place, Random, Result};
use crate::genres::{Maker, Request};
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::Recipe;

/// A planned request, shared by the slots of a section that ask for the same.
pub(crate) struct Job<'a> {
    pub request: Request,
    pub maker: Box<dyn Maker>,
    /// [`Request::key`], which equal jobs of other sections share.
    pub key: String,
    origin: Origin<'a>,
}

/// Where a job was asked for.
struct Origin<'a> {
    recipe: &'a Recipe,
    section: Option<&'a str>,
    word: Option<&'a Place>,
    picture: Option<&'a Place>,
}

impl Origin<'_> {
    fn blame(&self, error: Error) -> Error {
        let error = self.recipe.locate(error, self.word, self.picture);
        match self.section {
            Some(section) => error.within(section),
            None => error,
        }
    }
}

impl Job<'_> {
    /// A warning, if `puzzle` is less than what was hoped for.
    pub fn shortfall(&self, puzzle: &Puzzle) -> Option<Diagnostic> {
        let warning =
            Diagnostic::warning(Code::NotSpelt, self.maker.shortfall(&puzzle.labels.theme)?);
        Some(warning.at(self.origin.word.unwrap_or(self.origin.recipe.node.place())))
    }

    /// Names the job's section in `error`, and points it at the job's place in the spec.
    pub fn blame(&self, error: Error) -> Error {
        self.origin.blame(error)
    }
}

#[derive(Clone)]
pub(crate) struct Slot<'a> {
    pub job: Arc<Job<'a>>,
    /// Its position among the book's slots that ask for the same.
    ordinal: usize,
}

impl Slot<'_> {
    /// Records store this, so its form is frozen.
    pub fn key(&self) -> String {
        format!("{} #{}", self.job.key, self.ordinal)
    }
}

/// Hands out ordinals across the sections of a book.
#[derive(Default)]
pub(crate) struct Ordinals(HashMap<String, usize>);

impl Ordinals {
    pub fn slot<'a>(&mut self, job: Arc<Job<'a>>) -> Slot<'a> {
        let next = self.0.entry(job.key.clone()).or_default();
        *next += 1;
        Slot { job, ordinal: *next - 1 }
    }
}

/// Plans a recipe, refusing together everything that is known to be impossible, and then yields
/// each puzzle's job in order.
pub(crate) fn jobs<'a>(
    recipe: &'a Recipe,
    section: Option<&'a str>,
    seed: &str,
) -> Result<impl Iterator<Item = Arc<Job<'a>>> + use<'a>> {
    let themes = sample(recipe, seed);
    let turn = themes.len();
    let (mut runs, mut errors, mut first) = (Vec::new(), Vec::new(), 0);
    for (level, count) in shares(&recipe.levels, recipe.count) {
        // After one turn of the themes, a level's jobs repeat.
        let planned = (first..first + count.min(turn)).filter_map(|position| {
            let job = plan(recipe, section, level, themes[position % turn]);
            job.map(Arc::new).map_err(|error| errors.push(error)).ok()
        });
        runs.push((planned.collect::<Vec<_>>(), count));
        first += count;
    }
    Error::together(errors)?;
    Ok(runs.into_iter().flat_map(|(jobs, count)| jobs.into_iter().cycle().take(count)))
}

/// Shares `count` evenly between the levels; the lower ones take what is left over.
fn shares(levels: &[Level], count: usize) -> impl Iterator<Item = (Level, usize)> {
    let (each, spare) = (count / levels.len(), count % levels.len());
    levels.iter().enumerate().map(move |(index, &level)| (level, each + usize::from(index < spare)))
}

/// The positions in the recipe's lists that are used, in order. Each position has a rank of its
/// own, so raising the count or correcting a word keeps the rest of a sample.
fn sample(recipe: &Recipe, seed: &str) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..recipe.theme_count().max(1)).collect();
    if recipe.count < positions.len() {
        let mut ranks = Random::new(&format!("{seed}\nsample {}", recipe.base.key()), 0);
        let ranks: Vec<u64> = positions.iter().map(|_| ranks.bits()).collect();
        positions.sort_by_key(|&position| ranks[position]);
        // Levels are dealt out by rank, so a word keeps its level too.
        let levels = (0..recipe.levels.len()).cycle().take(recipe.count);
        let mut dealt: Vec<(usize, usize)> = levels.zip(positions).collect();
        dealt.sort_unstable();
        positions = dealt.into_iter().map(|(_, position)| position).collect();
    }
    positions
}

fn plan<'a>(
    recipe: &'a Recipe,
    section: Option<&'a str>,
    level: Level,
    theme: usize,
) -> Result<Job<'a>> {
    fn in_turn<T>(items: &[(T, Place)], position: usize) -> (Option<&T>, Option<&Place>) {
        position.checked_rem(items.len()).map(|index| (&items[index].0, &items[index].1)).unzip()
    }
    let (word, word_place) = in_turn(&recipe.words, theme);
    let (picture, picture_place) = in_turn(&recipe.pictures, theme);
    let origin = Origin { recipe, section, word: word_place, picture: picture_place };
    let mut request =
        Request { level, word: word.cloned(), picture: picture.cloned(), ..recipe.base.clone() };
    let maker =
        crate::genres::of(request.genre).plan(&mut request).map_err(|error| origin.blame(error))?;
    Ok(Job { key: request.key(), request, maker, origin })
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
