//! The genre's facts.

use crate::base::GridSize;
use crate::genres::{GenreInfo, Sizes};

pub(super) const NAME: &str = "nonogram";
pub(super) const SMALLEST_SIDE: usize = 10;
pub(super) const LARGEST_SIDE: usize = 30;
pub(super) const USUAL_SIZE: GridSize = GridSize::square(15);

pub(super) static INFO: GenreInfo = GenreInfo {
    name: NAME,
    aliases: &["nonograms", "nonogramm", "nonogramme", "hanjie", "griddler"],
    sizes: Sizes::Rectangles(SMALLEST_SIDE, LARGEST_SIDE),
    options: &[],
    clue_keys: &["row_runs", "column_runs"],
    line_format: None,
    takes_words: false,
    takes_pictures: true,
};
