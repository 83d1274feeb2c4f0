//! The loop is all one piece. So a region that it cannot reach stays empty, as does one that it
//! could enter and leave only through the same cell. And where only two links lead from some of
//! its cells to the rest, it uses both.

use super::faces::Faces;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::{Plane, Point, patch};
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};

pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let marks = &board.marks;
    let Some(home) = marks.sure.cells().next() else { return };
    let mut unreached = marks.possible.without(&marks.possible.reach(home));
    if unreached.meets(&marks.sure) {
        return;
    }
    while let Some(cell) = { unreached.cells().next() } {
        moves.push(Move::new(Reason::CutOff, cell, PatchMarks::centre(false)));
        unreached = unreached.without(&unreached.reach(cell));
    }
    if moves.is_empty() {
        let walls = Faces::by_wall(marks, board.size);
        single_doors(marks, &walls, moves);
        bottlenecks(marks, &walls, moves);
    }
}

/// The cells that one wall touches at two opposite corners, so that they alone join two regions.
fn single_doors(marks: &Marks, walls: &Faces, moves: &mut Vec<Move>) {
    for door in marks.possible.cells().filter(|&cell| marks.possible.links_at(cell) == 4) {
        let [top_left, top_right, bottom_left, bottom_right] = door.faces();
        if [[top_left, bottom_right], [top_right, bottom_left]]
            .iter()
            .all(|&corners| walls.differ(corners).is_none())
        {
            continue;
        }
        let mut open = marks.possible.clone();
        open.remove(door);
        let [up, _, _, down] = door.links();
        for link in [up, down] {
            let pocket = open.reach(link);
            let has_loop_beyond = marks.sure.cells().any(|cell| cell != door);
            if has_loop_beyond && !pocket.meets(&marks.sure) {
                let entrances = PatchMarks::off(pocket.patch(door) & patch::CENTRE_LINKS);
                let step = Move::new(Reason::CutOff, door.across(link), PatchMarks::centre(false));
                moves.push(step.with_partner(door, entrances));
            }
        }
    }
}

/// Two links between the same two walls are the only ways from one region to another.
fn bottlenecks(marks: &Marks, walls: &Faces, moves: &mut Vec<Move>) {
    let between = |link: Point| {
        let [first, second] = link.sides().map(|face| walls.group_of(face));
        (first.min(second), first.max(second), link)
    };
    let mut links: Vec<_> =
        marks.undecided().filter(|point| !point.is_cell()).map(between).collect();
    links.sort_unstable();
    for gaps in links.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let first = gaps[0].2;
        let mut others = gaps[1..].iter().map(|gap| gap.2);
        let is_apart = |link: Point| link.ends().iter().all(|end| !first.ends().contains(end));
        let divides = |&second: &Point| {
            is_apart(second)
                && regions_between(marks, [first, second])
                    .iter()
                    .all(|region| region.meets(&marks.sure))
                && !regions_between(marks, [first, second])[0].contains(first.ends()[1])
        };
        if let Some(second) = others.find(divides) {
            let step = Move::new(Reason::Bottleneck, first, PatchMarks::centre(true));
            moves.push(step.with_partner(second, PatchMarks::centre(true)).with_cases(2));
        }
    }
}

/// What can be reached from each end of the first link without using either.
pub fn regions_between(marks: &Marks, links: [Point; 2]) -> [Plane; 2] {
    let mut open = marks.possible.clone();
    links.iter().for_each(|&link| open.remove(link));
    links[0].ends().map(|end| open.reach(end))
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_walled_off_region_is_empty() {
        let position = "
            o . x . .

            . . x . .";
        let expected = "The loop cannot reach the region of r1c4, r1c5, r2c4 and r2c5, so all of it is \
            empty.";
        assert_deduces("connectivity", position, expected).uses("...## ...##").finds("r1c4 off, r1c5 off, r2c4 off, r2c5 off, r1c4-r1c5 off, r1c4-r2c4 off, r1c5-r2c5 off, r2c4-r2c5 off");
    }

    #[test]
    fn a_region_with_one_door_is_empty() {
        let position = "
            A C E x . .

            E o-o-o o .
              |
            o-o H o . K
            |
            o-o M . o-o
              |       |
            x o x x H o
              |       |
            C o-o-o-o-o
            A=1 C=2 E=3 H=67 K=45 M=45";
        let expected = "The loop could enter and leave the region of r1c5, r1c6 and r2c6 only through \
            r2c5, which it cannot visit twice. So all of that region is empty.";
        assert_deduces("connectivity", position, expected)
            .uses("....## ....## ...... ...... ...... ......");
    }

    #[test]
    fn both_of_two_ways_between_parts_are_used() {
        let position = "
            x 4 o-o .
                |
            o-o o . o
            |
            o . 6 6 .

            . o . o-o

            x x 3 . .";
        let expected = "r2c1 and r1c3 are on the loop, and every path between them takes one of \
            r2c2–r2c3 and r2c5–r3c5. The loop goes there and back, so it uses both.";
        assert_deduces("connectivity", position, expected);
    }
}
