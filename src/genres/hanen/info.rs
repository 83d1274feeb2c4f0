//! The genre's facts and options.

use super::lines::SIDE;
use crate::base::Symmetry;
use crate::genres::setting::GIVENS;
use crate::genres::{GenreInfo, Setting, Sizes};

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::None);

pub(super) const PERFECT: Setting<bool> = Setting::flag("perfect", "All twelve sums are 30", false);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: "hanen",
    aliases: &["han'en"],
    sizes: Sizes::Squares(&[SIDE]),
    options: &[PERFECT.spec, SYMMETRY.spec, GIVENS.spec],
    clue_keys: &["rows", "row_sums", "column_sums"],
    line_format: None,
    takes_words: false,
    takes_pictures: false,
};
