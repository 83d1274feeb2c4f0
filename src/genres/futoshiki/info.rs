//! The genre's facts and options.

use crate::base::{GridSize, Result};
use crate::genres::setting::GIVENS;
use crate::genres::{GenreInfo, Sizes, lacking};

pub(super) const SIDES: [usize; 6] = [4, 5, 6, 7, 8, 9];
pub(super) const USUAL_SIDE: usize = 6;
pub(super) const MOST_CELLS: usize = 81;
/// The format of Simon Tatham's Unequal.
pub(super) const UNEQUAL: &str = "unequal";

pub(super) static INFO: GenreInfo = GenreInfo {
    name: "futoshiki",
    aliases: &["unequal", "hutoshiki"],
    sizes: Sizes::Squares(&SIDES),
    options: &[GIVENS.spec],
    clue_keys: &["rows", "less"],
    line_format: Some(UNEQUAL),
    takes_words: false,
    takes_pictures: false,
};

/// The side of a grid in a file, or its refusal by name.
pub(super) fn checked_side(size: GridSize) -> Result<usize> {
    let refusal =
        || lacking(&format!("{size} Futoshiki")).help(format!("its sizes are {}", INFO.sizes));
    INFO.sizes.contains(size).then_some(size.width).ok_or_else(refusal)
}
