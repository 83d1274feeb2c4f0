//! The loop is all one piece. So a region that it cannot reach stays empty, as does one that it
//! could enter and leave only through the same cell. And where only two links lead from some of
//! its cells to the rest, it uses both.

use super::{Faces, Track};
use crate::base::GridSize;
use crate::solve::lattice::{Patch, Plane, Point, patch};

/// A place where few ways or none lead from one region to another.
#[derive(Clone, Copy)]
pub enum Narrows {
    /// The loop cannot reach the region of this cell.
    Wall(Point),
    /// It could reach the region of `beyond` only by `entrances`, which are links of `door`.
    Door { door: Point, beyond: Point, entrances: Patch },
    /// Only these links join two regions that both hold a part of it.
    Bottleneck([Point; 2]),
}

pub fn find(track: &Track, size: GridSize) -> Vec<Narrows> {
    let mut found = Vec::new();
    let Some(home) = track.sure.cells().next() else { return found };
    let mut unreached = track.possible.without(&track.possible.reach(home));
    if unreached.meets(&track.sure) {
        return found;
    }
    while let Some(cell) = { unreached.cells().next() } {
        found.push(Narrows::Wall(cell));
        unreached = unreached.without(&unreached.reach(cell));
    }
    if found.is_empty() {
        let walls = Faces::by_wall(track, size);
        single_doors(track, &walls, &mut found);
        bottlenecks(track, &walls, &mut found);
    }
    found
}

/// What can be reached from `start` without using the `shut` links.
pub fn pocket(track: &Track, start: Point, shut: impl IntoIterator<Item = Point>) -> Plane {
    let mut open = track.possible.clone();
    shut.into_iter().for_each(|link| open.remove(link));
    open.reach(start)
}

/// The cells that one wall touches at two opposite corners, so that they alone join two regions.
fn single_doors(track: &Track, walls: &Faces, found: &mut Vec<Narrows>) {
    for door in track.possible.cells().filter(|&cell| track.possible.links_at(cell) == 4) {
        let [top_left, top_right, bottom_left, bottom_right] = door.faces();
        if [[top_left, bottom_right], [top_right, bottom_left]]
            .iter()
            .all(|&corners| walls.differ(corners).is_none())
        {
            continue;
        }
        let mut open = track.possible.clone();
        open.remove(door);
        let [up, _, _, down] = door.links();
        for link in [up, down] {
            let pocket = open.reach(link);
            let has_loop_beyond = track.sure.cells().any(|cell| cell != door);
            if has_loop_beyond && !pocket.meets(&track.sure) {
                let entrances = pocket.patch(door) & patch::CENTRE_LINKS;
                found.push(Narrows::Door { door, beyond: door.across(link), entrances });
            }
        }
    }
}

/// Two links between the same two walls are the only ways from one region to another.
fn bottlenecks(track: &Track, walls: &Faces, found: &mut Vec<Narrows>) {
    let between = |link: Point| {
        let [first, second] = link.sides().map(|face| walls.group_of(face));
        (first.min(second), first.max(second), link)
    };
    let mut links: Vec<_> =
        track.undecided().filter(|point| !point.is_cell()).map(between).collect();
    links.sort_unstable();
    for gaps in links.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let first = gaps[0].2;
        let mut others = gaps[1..].iter().map(|gap| gap.2);
        let is_apart = |link: Point| link.ends().iter().all(|end| !first.ends().contains(end));
        let divides = |&second: &Point| {
            is_apart(second)
                && regions_between(track, [first, second])
                    .iter()
                    .all(|region| region.meets(&track.sure))
                && !regions_between(track, [first, second])[0].contains(first.ends()[1])
        };
        if let Some(second) = others.find(divides) {
            found.push(Narrows::Bottleneck([first, second]));
        }
    }
}

/// What can be reached from each end of the first link without using either.
pub fn regions_between(track: &Track, links: [Point; 2]) -> [Plane; 2] {
    links[0].ends().map(|end| pocket(track, end, links))
}
