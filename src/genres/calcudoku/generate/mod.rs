//! Makes Calcudokus: a random Latin square, cut into cages, which are then changed where they must
//! be for the level.

mod cutter;
mod draft;
mod latin;
mod plan;
mod style;

use self::cutter::Cutter;
use self::draft::Draft;
use self::latin::Square;
pub(super) use self::plan::plan;
pub(super) use self::style::Style;
use crate::genres::{Candidate, Maker};
use crate::logic::Random;
use crate::themes::Theme;

/// An attempt may change this many cages for each cell of the grid.
const CHANGES_PER_CELL: usize = 2;

pub(super) struct Setter {
    pub style: Style,
    pub featuring: Option<&'static str>,
}

impl Maker for Setter {
    fn attempts(&self) -> u32 {
        200
    }

    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate> {
        let style = &self.style;
        let square = &Square::random(style.side, random);
        let changes = CHANGES_PER_CELL * style.side * style.side;
        let mut draft = Draft::new(Cutter { style, square, random }, attempt, changes)?;
        let grade = draft.finish(self.featuring)?;
        let clues = Box::new(draft.puzzle().clone());
        Some(Candidate { clues, solution: square.solution(), grade, theme: Theme::default() })
    }
}
