//! The genre's facts and options.

use crate::base::Symmetry;
use crate::genres::{GenreInfo, Setting, Sizes, puzzlink};

/// The sides that are generated.
pub(super) const SHORTEST_SIDE: usize = 5;
pub(super) const LONGEST_SIDE: usize = 20;

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: "slitherlink",
    aliases: &["slither"],
    sizes: Sizes::Rectangles(SHORTEST_SIDE, LONGEST_SIDE),
    options: &[SYMMETRY.spec],
    clue_keys: &["rows", "size"],
    line_format: Some(puzzlink::FORMAT),
    takes_words: false,
    takes_pictures: true,
};
