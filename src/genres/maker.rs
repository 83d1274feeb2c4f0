//! What a genre's generator offers.

use super::Clues;
use super::themes::Theme;
use crate::base::Random;
use crate::solve::{Grade, Solution};

/// Generates puzzles for one request.
pub(crate) trait Maker: Send + Sync {
    /// How many attempts to make before giving up: enough that a request that can be met never
    /// fails in practice, and few enough that one that cannot ends within a few seconds.
    fn attempts(&self) -> u32;

    /// One bounded attempt, counted from 0, that depends on nothing but its arguments. The caller
    /// checks the candidate's level, its `featuring` and, with the counter, its uniqueness.
    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate>;

    /// The gallery's pictures that its attempts choose among, if they have a choice.
    fn choices(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The same maker, kept to one of its `choices`.
    fn with_choice(&self, _name: &str) -> Option<Box<dyn Maker>> {
        None
    }

    /// What the user should know of how a picture was changed: a line, and perhaps a drawing.
    fn note(&self) -> Option<String> {
        None
    }

    /// A note for the user, if a puzzle made with `theme` is less than the request hoped for.
    fn shortfall(&self, _theme: &Theme) -> Option<String> {
        None
    }
}

pub(crate) struct Candidate {
    pub clues: Box<dyn Clues>,
    pub solution: Solution,
    /// Exactly what [`Solvable::grade`](super::Solvable::grade) gives with the full ladder.
    pub grade: Grade,
    pub theme: Theme,
}
