//! Calcudoku's facts and options.

use super::cage::Operation;
use super::lanes::MOST_LANES;
use crate::genres::{GenreInfo, Setting, Sizes};

pub(super) const NAME: &str = "calcudoku";

pub(super) const OPERATIONS: Setting<Vec<Operation>> = Setting::any_of(
    "operations",
    "The operations that cages may use: any of add, subtract, multiply and divide",
);
pub(super) const HIDE_OPERATIONS: Setting<bool> =
    Setting::flag("hide_operations", "Whether cages show their targets without their signs", false);
pub(super) const SINGLE_CELLS: Setting<bool> = Setting::flag(
    "single_cells",
    "Whether a cage may be a single cell, which gives its digit away",
    true,
);
pub(super) const MAX_CAGE: Setting<usize> =
    Setting::number("max_cage", "The most cells in a cage", 2..=MOST_LANES as u64, 5);
/// Generated targets have at most four digits, so that they fit their cells.
pub(super) const LARGEST_TARGET: u64 = 9_999;
pub(super) const MAX_TARGET: Setting<usize> = Setting::number(
    "max_target",
    "The largest number in any clue, such as 20 for young children",
    1..=LARGEST_TARGET,
    LARGEST_TARGET,
);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &["kenken", "mathdoku", "kendoku"],
    sizes: Sizes::Squares(&[3, 4, 5, 6, 7, 8, 9, 10, 11, 12]),
    options: &[
        OPERATIONS.spec,
        HIDE_OPERATIONS.spec,
        SINGLE_CELLS.spec,
        MAX_CAGE.spec,
        MAX_TARGET.spec,
    ],
    clue_keys: &["size", "cages", "rows", "clues", OPERATIONS.spec.name],
    line_format: Some("keen"),
    takes_words: false,
    takes_pictures: false,
};
