//! The faces between cell centres, in groups that can be walked without meeting certain links.

use std::collections::{BTreeMap, VecDeque};

use super::Track;
use crate::base::GridSize;
use crate::base::bits::ones;
use crate::solve::lattice::{EVEN, Plane, Point, Table};

pub(crate) struct Faces {
    /// Twice the face's group, plus one if the walk to it crosses the loop an odd number of times.
    labels: Table<u16>,
}

impl Faces {
    /// Groups faces that are joined by crossing only decided links, so that it is known whether
    /// they lie on the same side of the loop.
    pub fn by_side(track: &Track, size: GridSize) -> Self {
        Self::group(track, size, &track.possible.without(&track.sure))
    }

    /// Groups faces that are joined by crossing only ruled-out links: walls that the loop cannot pass.
    pub fn by_wall(track: &Track, size: GridSize) -> Self {
        Self::group(track, size, &track.possible)
    }

    fn group(track: &Track, size: GridSize, barriers: &Plane) -> Self {
        let (mut labels, mut unseen) = (Table::filled(0), Plane::EMPTY);
        let odd = |cells: usize| !EVEN & !0 >> (62 - 2 * cells);
        ones(odd(size.height)).for_each(|y| unseen[y] = odd(size.width));
        // The faces still to be walked from, each pointing to the one before it.
        let mut stack = Table::filled(Point::default());
        let mut group = 0;
        for y in ones(odd(size.height)) {
            while let Some(x) = ones(unseen[y]).next() {
                let mut top = Point::new(y, x);
                unseen.remove(top);
                labels[top] = 2 * group;
                group += 1;
                while top != Point::default() {
                    let face = top;
                    top = stack[face];
                    for link in face.links() {
                        let next = face.across(link);
                        if unseen.contains(next) && !barriers.contains(link) {
                            unseen.remove(next);
                            labels[next] = labels[face] ^ u16::from(track.sure.contains(link));
                            (stack[next], top) = (top, next);
                        }
                    }
                }
            }
        }
        Self { labels }
    }

    /// The face's group. Group 0 holds the faces round the edge of the grid.
    pub fn group_of(&self, face: Point) -> u16 {
        self.labels[face] / 2
    }

    /// Whether the loop lies between the face and the first of its group.
    pub fn is_flipped(&self, face: Point) -> bool {
        self.labels[face] % 2 == 1
    }

    /// Whether two faces lie on different sides of the loop, if they are in one group.
    pub fn differ(&self, [first, second]: [Point; 2]) -> Option<bool> {
        let difference = self.labels[first] ^ self.labels[second];
        (difference < 2).then_some(difference == 1)
    }
}

/// The faces of the walk between two that crosses the fewest links, all decided.
/// The margin is free.
pub(crate) fn walk(track: &Track, size: GridSize, [from, to]: [Point; 2]) -> Vec<Point> {
    let is_face = |face: Point| face.y() <= 2 * size.height + 1 && face.x() <= 2 * size.width + 1;
    let (mut before, mut queue) = (BTreeMap::new(), VecDeque::from([(from, from)]));
    while let Some((last, face)) = queue.pop_front() {
        if before.contains_key(&face) {
            continue;
        }
        before.insert(face, last);
        for link in face.links() {
            let next = face.across(link);
            if is_face(next) && !link.is_within(size) {
                queue.push_front((face, next));
            } else if is_face(next) && !track.is_undecided(link) {
                queue.push_back((face, next));
            }
        }
    }
    let back = |face: &Point| before.get(face).copied().filter(|_| *face != from);
    std::iter::successors(Some(to), back).collect()
}
