//! Parts of a [`Patch`], and how to count and move its points.

use super::{LinkCounts, Offset, Patch, Point};
use crate::base::bits::ones;

pub const CENTRE: Patch = 1 << 27;
/// The eight cells round the centre.
pub const RING: Patch = 0x0000_2a00_2200_2a00;
/// The centre's own four links.
pub const CENTRE_LINKS: Patch = links_of(CENTRE);
/// The ring's cells with all their links.
pub const SURROUNDINGS: Patch = RING | links_of(RING);

pub const fn links_of(cells: Patch) -> Patch {
    cells << 8 | cells << 1 | cells >> 1 | cells >> 8
}

pub const fn link_counts(links: Patch) -> LinkCounts {
    LinkCounts::of([links << 8, links << 1, links >> 1, links >> 8])
}

/// How many points a patch of cells has; faster than a general count of bits.
pub const fn count_cells(cells: Patch) -> u32 {
    let columns = (cells >> 9) + (cells >> 25) + (cells >> 41);
    ((columns & 3) + (columns >> 2 & 3) + (columns >> 4 & 3)) as u32
}

pub fn points(patch: Patch, centre: Point) -> impl Iterator<Item = Point> + Clone {
    ones(patch).map(move |bit| centre.step(Offset::new(bit as i16 / 8 - 3, bit as i16 % 8 - 3)))
}

/// A patch round `centre` that holds just `point`.
pub fn of(point: Point, centre: Point) -> Patch {
    moved(CENTRE, point, centre)
}

/// The same for several points.
pub fn of_all(points: &[Point], centre: Point) -> Patch {
    points.iter().fold(0, |patch, &point| patch | of(point, centre))
}

/// The part of a patch round `from` that also lies in the patch round `to`, as seen from there.
pub fn moved(patch: Patch, from: Point, to: Point) -> Patch {
    const FIRST_COLUMN: Patch = 0x0001_0101_0101_0101;
    let (down, right) = to.distance_to(from);
    if down.abs().max(right.abs()) > 6 {
        return 0;
    }
    let columns = if right >= 0 { 0x7f << right & 0x7f } else { 0x7f >> -right };
    let shift = 8 * down + right;
    (if shift >= 0 { patch << shift } else { patch >> -shift }) & (FIRST_COLUMN * columns)
}
