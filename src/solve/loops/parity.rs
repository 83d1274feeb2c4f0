//! The loop leaves a region as often as it enters, so it crosses the region's border an even
//! number of times. When only one crossing is undecided, the others decide it.

use super::{Faces, Track};
use crate::solve::lattice::{Plane, Point};

/// The links that are decided so, each with whether it is used. Such a border is a walk from one
/// side of the link to the other over decided links, so `sides` are [`Faces::by_side`].
pub fn find(track: &Track, sides: &Faces) -> impl Iterator<Item = (Point, bool)> {
    let links = track.undecided().filter(|point| !point.is_cell());
    links.filter_map(|link| Some((link, sides.differ(link.sides())?)))
}

/// The smaller of the two regions that only `link` may still join, and the link's end in it.
pub fn region(track: &Track, link: Point) -> (Plane, Point) {
    let mut open = track.possible.clone();
    track.sure.points().filter(|point| !point.is_cell()).for_each(|drawn| open.remove(drawn));
    open.remove(link);
    let [first, second] = link.ends().map(|end| (open.reach(end), end));
    std::cmp::min_by_key(first, second, |side| side.0.cells().count())
}
