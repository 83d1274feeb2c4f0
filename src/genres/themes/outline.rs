//! Why a drawing has no single outline, and which pixel mends it.

use super::Picture;
use crate::base::{Cell, GridSize};

/// How many pixels are tried as a remedy before the likeliest is named untried.
const MOST_REMEDIES: usize = 200;

pub(super) struct Flaw {
    pub reason: &'static str,
    /// One whose change mends the picture, or else a start on mending it.
    pub pixel: Cell,
}

impl Flaw {
    pub fn of(picture: &Picture) -> Option<Self> {
        let (reason, suspects) = diagnose(picture)?;
        let mut tried = suspects.iter().take(MOST_REMEDIES);
        let remedy = tried.find(|&&pixel| picture.changed(pixel).is_some());
        Some(Self { reason, pixel: *remedy.or(suspects.first())? })
    }
}

impl Picture {
    /// The picture with `pixel` changed, if that leaves it a single outline.
    pub fn changed(&self, pixel: Cell) -> Option<Self> {
        Some(self.toggled(pixel))
            .filter(|picture| picture.pixels().next().is_some() && diagnose(picture).is_none())
    }
}

/// What is wrong, and the pixels to blame, likeliest first.
fn diagnose(picture: &Picture) -> Option<(&'static str, Vec<Cell>)> {
    let size = picture.size();
    if let Some(mut block) = size.cells().map(block_at).find(|block| is_checkered(picture, block)) {
        block.sort_by_key(|&pixel| picture.is_filled(pixel));
        return Some(("two of its pixels meet only at a corner", block.to_vec()));
    }
    let (pieces, blanks): (Vec<_>, Vec<_>) =
        patches(picture).into_iter().partition(|patch| picture.is_filled(patch[0]));
    if pieces.len() > 1 {
        let smallest = pieces.into_iter().min_by_key(Vec::len)?;
        let beside = smallest.iter().flat_map(|&pixel| size.neighbours(pixel));
        let bridges = beside.filter(|&pixel| !picture.is_filled(pixel));
        let suspects = smallest.iter().take(1).copied().chain(bridges).collect();
        return Some(("it is in separate pieces, to be joined or rubbed out", suspects));
    }
    let is_inner = |pixel: &Cell| size.neighbours(*pixel).count() == 4;
    let hole = blanks.into_iter().find(|patch| patch.iter().all(is_inner))?;
    Some(("it has a hole, to be filled in", hole))
}

/// The 2×2 block whose first pixel is given, in reading order.
fn block_at(Cell { row, column }: Cell) -> [Cell; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| Cell::new(row + down, column + right))
}

fn is_checkered(picture: &Picture, block: &[Cell; 4]) -> bool {
    let [a, b, c, d] = block.map(|pixel| picture.is_filled(pixel));
    a == d && b == c && a != b
}

/// The connected patches of filled pixels and of blank ones.
fn patches(picture: &Picture) -> Vec<Vec<Cell>> {
    let size: GridSize = picture.size();
    let mut seen = vec![false; size.area()];
    let mut first_visit = |pixel: Cell| !std::mem::replace(&mut seen[size.index(pixel)], true);
    let mut patches = Vec::new();
    for start in size.cells() {
        if !first_visit(start) {
            continue;
        }
        let (mut patch, mut next) = (vec![start], 0);
        while let Some(&pixel) = patch.get(next) {
            let is_alike = |&other: &Cell| picture.is_filled(other) == picture.is_filled(start);
            patch.extend(size.neighbours(pixel).filter(is_alike).filter(|&p| first_visit(p)));
            next += 1;
        }
        patches.push(patch);
    }
    patches
}
