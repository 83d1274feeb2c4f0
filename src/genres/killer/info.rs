//! Killer Sudoku's facts and options.

use super::shape::SIDES;
use crate::base::Symmetry;
use crate::genres::{GenreInfo, Setting, Sizes, solo};

pub(super) const NAME: &str = "killer-sudoku";

pub(super) const SYMMETRY: Setting<Symmetry> = Setting::symmetry(Symmetry::Rotational);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &["killer", "sumdoku"],
    sizes: Sizes::Squares(&SIDES),
    options: &[SYMMETRY.spec],
    clue_keys: &["rows", "cages", "size", "areas", "clues"],
    line_format: Some(solo::FORMAT),
    takes_words: false,
    takes_pictures: false,
};
