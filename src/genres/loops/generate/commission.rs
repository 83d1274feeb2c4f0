//! A request, in the generator's own terms.

use std::ops::RangeInclusive;

use super::judge::Goal;
use crate::base::{GridSize, Symmetry};
use crate::genres::loops::info::{ALL_VALUES, SPELLING, SYMMETRY};
use crate::genres::themes::{Picture, Spelling, Word};
use crate::genres::{Request, Sizes};

pub(super) struct Commission {
    pub goal: Goal,
    /// `None` leaves it to the word or the picture.
    pub size: Option<GridSize>,
    /// The sides that the genre allows.
    pub sides: RangeInclusive<usize>,
    pub symmetry: Symmetry,
    pub all_values: bool,
    /// `None` is `auto`.
    pub spelling: Option<Spelling>,
    pub word: Option<Word>,
    pub picture: Option<Picture>,
}

impl Commission {
    pub fn of(request: &Request) -> Self {
        let options = &request.options;
        let sides = match request.genre.sizes {
            Sizes::Rectangles(shortest, longest) => shortest..=longest,
            Sizes::Squares(_) => unreachable!("loop grids are rectangles"),
        };
        Self {
            goal: Goal::of(request),
            size: request.size,
            sides,
            symmetry: options.get(&SYMMETRY),
            all_values: options.get(&ALL_VALUES),
            spelling: options.get(&SPELLING),
            word: request.word.clone(),
            picture: request.picture.clone(),
        }
    }

    /// Whether a word may be spelt in this way.
    pub fn allows(&self, spelling: Spelling) -> bool {
        self.spelling.is_none_or(|asked| asked == spelling)
            && (self.symmetry == Symmetry::None || spelling == Spelling::Title)
    }

    pub fn longest_side(&self) -> usize {
        *self.sides.end()
    }

    /// The nearest side that the genre allows.
    pub fn clamp(&self, side: usize) -> usize {
        side.clamp(*self.sides.start(), self.longest_side())
    }
}
