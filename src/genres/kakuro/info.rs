//! The genre's facts and options.

use crate::base::Symmetry;
use crate::genres::{GenreInfo, Setting, Sizes};

pub(super) const NAME: &str = "kakuro";

/// Sides count the clue row and column.
pub(super) const SMALLEST_SIDE: usize = 5;

pub(super) const LARGEST_SIDE: usize = 16;

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &[],
    sizes: Sizes::Rectangles(SMALLEST_SIDE, LARGEST_SIDE),
    options: &[SYMMETRY.spec],
    clue_keys: &["rows", "runs"],
    line_format: None,
    takes_words: false,
    takes_pictures: false,
};
