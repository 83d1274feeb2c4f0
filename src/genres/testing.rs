//! Helpers for the genres' tests.

use super::{Candidate, Clues, Genre, Request};
use crate::base::{Random, Result, Source};
use crate::input::parse_yaml;
use crate::solve::Level;

/// Reads a puzzle's clues from YAML or JSON.
pub fn read(genre: &dyn Genre, yaml: &str) -> Result<Box<dyn Clues>> {
    genre.read(&parse_yaml(&Source::new("test", yaml))?.fields()?)
}

/// The first puzzle that `seed` gives for `request`, or `None` if every attempt fails.
pub fn generate(request: &Request, seed: u64) -> Option<Candidate> {
    let mut request = request.clone();
    let maker = crate::genres::of(request.genre).plan(&mut request).unwrap();
    (0..maker.attempts()).find_map(|attempt| {
        let mut random = Random::new(&seed.to_string(), attempt.into());
        request.attempt(&*maker, attempt, &mut random)
    })
}

/// Generates `count` puzzles like `request` at every level. Nine in ten must score above the median
/// of the level below.
pub fn check_levels(request: &Request, count: usize) {
    let mut lower_median = None;
    for level in Level::ALL {
        let request = Request { level, ..request.clone() };
        let score = |seed| generate(&request, seed).unwrap().grade.score;
        let mut scores: Vec<_> = (0..count as u64).map(score).collect();
        scores.sort();
        assert!(Some(scores[count / 10]) > lower_median, "{level}");
        lower_median = Some(scores[count / 2]);
    }
}
