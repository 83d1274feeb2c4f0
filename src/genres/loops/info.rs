//! The two genres' facts and options.

use crate::base::Symmetry;
use crate::genres::themes::Spelling;
use crate::genres::{Choice, Choices, GenreInfo, OptionSpec, Setting, Sizes};

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::None);
pub(super) const ALL_VALUES: Setting<bool> =
    Setting::flag("all_values", "Every value from 0 to 8 occurs as a clue", false);
pub(super) const SPELLING: Setting<Option<Spelling>> = Setting::one_of(
    "spelling",
    "How a word shows: straight (in neighbouring cells), reading (the clues in reading \
           order), title (its letters anywhere) or auto (the first of these that works)",
    0,
);

/// `None` is `auto`.
impl Choices for Option<Spelling> {
    const VALUES: &[Self] =
        &[None, Some(Spelling::Straight), Some(Spelling::Reading), Some(Spelling::Title)];
    const CHOICES: &[Choice] = &[
        Choice("auto", &[]),
        Choice("straight", &[]),
        Choice("reading", &[]),
        Choice("title", &[]),
    ];
}

const PLAIN_OPTIONS: &[OptionSpec] = &[SYMMETRY.spec, ALL_VALUES.spec];
const LETTERED_OPTIONS: &[OptionSpec] = &[SPELLING.spec, SYMMETRY.spec, ALL_VALUES.spec];

static PLAIN: GenreInfo = GenreInfo {
    name: "linesweeper",
    aliases: &[],
    sizes: Sizes::Rectangles(4, 20),
    options: PLAIN_OPTIONS,
    clue_keys: &["rows", "size"],
    line_format: None,
    takes_words: false,
    takes_pictures: true,
};

static LETTERED: GenreInfo = GenreInfo {
    name: "algebraic-linesweeper",
    aliases: &["algebraic"],
    sizes: Sizes::Rectangles(4, 12),
    options: LETTERED_OPTIONS,
    clue_keys: &["rows", "size"],
    line_format: None,
    takes_words: true,
    takes_pictures: true,
};

/// The two genres: clues are numbers in one, and letters in the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Plain,
    Lettered,
}

impl Kind {
    pub(super) fn of(genre: &GenreInfo) -> Self {
        if genre.name == LETTERED.name { Self::Lettered } else { Self::Plain }
    }

    pub(super) fn info(self) -> &'static GenreInfo {
        match self {
            Self::Plain => &PLAIN,
            Self::Lettered => &LETTERED,
        }
    }
}
