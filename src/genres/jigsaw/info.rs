//! The genre's facts and options.

use crate::base::Symmetry;
use crate::genres::setting::GIVENS;
use crate::genres::{GenreInfo, Setting, Sizes, solo};

pub(super) const SIDES: [usize; 5] = [5, 6, 7, 8, 9];
pub(super) const USUAL_SIDE: usize = 9;

/// That of the givens.
pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: "jigsaw-sudoku",
    aliases: &["jigsaw", "irregular-sudoku", "chaos-sudoku", "squiggly-sudoku"],
    sizes: Sizes::Squares(&SIDES),
    options: &[SYMMETRY.spec, GIVENS.spec],
    clue_keys: &["rows", "regions"],
    line_format: Some(solo::FORMAT),
    takes_words: false,
    takes_pictures: false,
};
