//! Helpers for the genres' tests.

use super::{Candidate, Clues, Genre, Request};
use crate::base::{Random, Result, Source};
use crate::input::parse_yaml;
use crate::solve::Level;
use crate::solve::ladder::Reach;
use crate::text::Strings;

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

/// Generates `count` puzzles like `request` at every level. Each must be graded and explained alike
/// from its written clues, and nine in ten must score above the median of the level below.
pub fn check_levels(request: &Request, count: usize) {
    let mut lower_median = None;
    for level in Level::ALL {
        let mut scores = Vec::new();
        for seed in 0..count as u64 {
            let made = generate(&Request { level, ..request.clone() }, seed).unwrap();
            let clues =
                read(super::of(request.genre), &serde_json::to_string(&made.clues).unwrap())
                    .unwrap();
            assert_eq!(clues.grade(Reach::FULL), made.grade);
            assert_eq!(clues.explain().grade, made.grade);
            assert_eq!(clues.grade(Reach::up_to(level)).level, Some(level));
            assert_eq!(level.below().and_then(|top| clues.grade(Reach::up_to(top)).level), None);
            scores.push(made.grade.score);
        }
        scores.sort();
        assert!(Some(scores[count / 10]) > lower_median, "{level}");
        lower_median = Some(scores[count / 2]);
    }
}
