//! The genre's facts and options.

use super::shape::SIDES;
use crate::base::Symmetry;
use crate::genres::setting::GIVENS;
use crate::genres::{GenreInfo, Setting, Sizes};

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

pub(super) const LETTERS: Setting<bool> =
    Setting::flag("letters", "Print 10 to 16 as the letters A to G", false);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: "sudoku",
    aliases: &[],
    sizes: Sizes::Squares(&SIDES),
    options: &[SYMMETRY.spec, GIVENS.spec, LETTERS.spec],
    clue_keys: &["rows", "letters"],
    line_format: Some("line"),
    takes_words: false,
    takes_pictures: false,
};
