//! The digits that are written in the grid, and the badges round them and round clues.

use std::collections::BTreeMap;

use super::paper::Paper;
use super::pen;
use super::sign::{Emphasis, Sign, ring_radius};
use crate::base::Cell;
use crate::drawing::{Frame, GridStyle, Point};
use crate::solve::sketch::Badge;

/// A digit's type size, as a share of the room in its cell.
const DIGIT_SHARE: f32 = 0.6;
/// The same under a clue, where there is less to spare.
const CRAMPED_SHARE: f32 = 0.68;

/// `digits` are plain where they were known, and ringed where they are found. All stand at one
/// height, below `headroom` of the cell and clear of the lines of `paper`.
pub(super) fn draw(
    digits: &BTreeMap<Cell, (String, Emphasis)>,
    badges: &BTreeMap<Cell, Badge>,
    (headroom, paper): (f32, &Paper),
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let (headroom, foot) = (headroom * style.cell, paper.inset.max(style.heavy / 2.0));
    let size = (DIGIT_SHARE * paper.share * style.cell)
        .min(CRAMPED_SHARE * (style.cell - headroom - foot));
    let size = size.max(style.smallest_type);
    let drop = (headroom - foot).max(0.0) / 2.0;
    let centre = |cell| style.centre(cell) + Point::new(0.0, drop);
    for (&cell, (digit, emphasis)) in digits {
        Sign::of(digit, *emphasis).draw(centre(cell), size, style, frame);
    }
    for (&cell, &badge) in badges {
        let text = digits.get(&cell).map(|digit| digit.0.clone()).unwrap_or_default();
        pen::badge(badge, centre(cell), ring_radius(&text, style) * size, style, frame);
    }
}
