//! Everything that decides what one generated puzzle is.

use super::{Candidate, Genre, Maker, Options};
use crate::logic::ladder::Reach;
use crate::logic::{Budget, GridSize, Level, Proof, Random};
use crate::themes::{Picture, Word};

#[derive(Clone)]
pub(crate) struct Request {
    pub genre: &'static dyn Genre,
    /// After planning, `None` only where the generator chooses a size for the word or picture.
    pub size: Option<GridSize>,
    pub level: Level,
    /// A technique without which the puzzle cannot be solved at its level.
    pub featuring: Option<&'static str>,
    pub options: Options,
    pub word: Option<Word>,
    pub picture: Option<Picture>,
}

impl Request {
    pub fn new(genre: &'static dyn Genre, level: Level) -> Self {
        let options = Options::default();
        Self { genre, size: None, level, featuring: None, options, word: None, picture: None }
    }

    /// One attempt, whose candidate is returned only if it keeps every promise.
    pub fn attempt(
        &self,
        maker: &dyn Maker,
        attempt: u32,
        random: &mut Random,
    ) -> Option<Candidate> {
        maker.attempt(attempt, random).filter(|candidate| self.is_met_by(candidate))
    }

    fn is_met_by(&self, candidate: &Candidate) -> bool {
        let Candidate { clues, solution, grade, .. } = candidate;
        let is_needed = |technique| {
            let without = Reach { top: self.level, without: Some(technique) };
            grade.techniques.iter().any(|(name, _)| name == technique)
                && clues.grade(without).level.is_none()
        };
        if grade.level != Some(self.level) || !self.featuring.is_none_or(is_needed) {
            return false;
        }
        let proof = clues.prove(&mut Budget::BRIEF.clone());
        let is_unique = matches!(&proof, Proof::Unique(only) if only == solution);
        debug_assert!(is_unique || proof == Proof::Undecided, "unsound:\n{}", clues.to_text(None));
        is_unique
    }
}
