//! Helpers for the genres' tests.

use super::{Candidate, Clues, Genre, Request};
use crate::error::Result;
use crate::input::{Source, parse_yaml};
use crate::logic::Random;

/// Reads a puzzle's clues from YAML or JSON.
pub fn read(genre: &dyn Genre, yaml: &str) -> Result<Box<dyn Clues>> {
    genre.read(&parse_yaml(&Source::new("test", yaml))?.fields()?)
}

/// The first puzzle that `seed` gives for `request`, or `None` if every attempt fails.
pub fn generate(request: &Request, seed: u64) -> Option<Candidate> {
    let mut request = request.clone();
    let maker = request.genre.plan(&mut request).unwrap();
    (0..maker.attempts()).find_map(|attempt| {
        let mut random = Random::new(&seed.to_string(), attempt.into());
        request.attempt(&*maker, attempt, &mut random)
    })
}
