//! Why a drawing has no single outline, and which pixel mends it.

use super::Picture;
use super::mask::Mask;
use crate::base::Cell;

/// How many pixels are tried as a remedy before the likeliest is named untried.
const MOST_REMEDIES: usize = 200;

pub(super) struct Flaw {
    pub reason: &'static str,
    /// One whose change mends the picture, or else a start on mending it.
    pub pixel: Cell,
}

impl Flaw {
    pub fn of(picture: &Picture) -> Option<Self> {
        let (reason, suspects) = diagnose(&picture.mask())?;
        let mut tried = suspects.iter().take(MOST_REMEDIES);
        let remedy = tried.find(|&&pixel| picture.changed(pixel).is_some());
        Some(Self { reason, pixel: *remedy.or(suspects.first())? })
    }
}

impl Picture {
    /// The picture with `pixel` changed, if that leaves it a single outline.
    pub fn changed(&self, pixel: Cell) -> Option<Self> {
        Some(self.toggled(pixel)).filter(|picture| picture.mask().has_one_outline())
    }
}

/// What is wrong, and the pixels to blame, likeliest first.
fn diagnose(mask: &Mask) -> Option<(&'static str, Vec<Cell>)> {
    if let Some(mut block) = mask.checkered_block() {
        block.sort_by_key(|&pixel| mask.has(pixel));
        return Some(("two of its pixels meet only at a corner", block.to_vec()));
    }
    let pieces = mask.pieces();
    if pieces.len() > 1 {
        let smallest = pieces.into_iter().min_by_key(Vec::len)?;
        let beside = smallest.iter().flat_map(|&pixel| mask.size.neighbours(pixel));
        let bridges = beside.filter(|&pixel| !mask.has(pixel));
        let suspects = smallest.iter().take(1).copied().chain(bridges).collect();
        return Some(("it is in separate pieces, to be joined or rubbed out", suspects));
    }
    Some(("it has a hole, to be filled in", mask.holes().into_iter().next()?))
}
