//! One attempt at a puzzle, and how many are made.

use std::ops::RangeInclusive;

use super::cutter::Cutter;
use super::draft::Draft;
use super::style::{ANY_EFFORT, Style};
use crate::base::Random;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Maker};
use crate::solve::latin::Square;

/// A failed attempt costs about the cube of the grid's area: as many changes as cells, each
/// followed by as many rounds over as many cells. This much of that takes a second or two.
const WORK: usize = 14_000_000;
const ATTEMPTS: RangeInclusive<usize> = 18..=2_000;

pub struct Setter {
    pub style: Style,
    pub featuring: Option<&'static str>,
}

impl Maker for Setter {
    fn attempts(&self) -> u32 {
        (WORK / self.style.side.pow(6)).clamp(*ATTEMPTS.start(), *ATTEMPTS.end()) as u32
    }

    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate> {
        // The level is a promise. The usual effort is only a preference, and so are large cages
        // where the options make them too vague; both are given up after enough failures.
        let is_choosy = attempt < self.attempts() / 3;
        let wants_large_cages =
            self.style.wants_large_cages && (is_choosy || self.style.is_plain());
        let style = &Style { wants_large_cages, ..self.style };
        let effort =
            if is_choosy && self.featuring.is_none() { style.step_effort() } else { ANY_EFFORT };

        let square = &Square::random(style.side, random);
        let mut draft = Draft::new(Cutter { style, square, random })?;
        let grade = draft.finish(self.featuring, &effort)?;
        let clues = Box::new(draft.puzzle().clone());
        Some(Candidate { clues, solution: square.solution(), grade, theme: Theme::default() })
    }
}
