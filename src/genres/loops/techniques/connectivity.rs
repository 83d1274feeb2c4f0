//! The loop is all one piece. So a region that it cannot reach stays empty, as does one that it
//! could enter and leave only through the same cell. And where only two links lead from some of
//! its cells to the rest, it uses both.

use super::faces::Faces;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::{Plane, Point, patch};
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let sheet = &board.sheet;
    let Some(home) = sheet.sure.cells().next() else { return };
    let mut unreached = sheet.possible.without(&sheet.possible.reach(home));
    if unreached.meets(&sheet.sure) {
        return;
    }
    while let Some(cell) = { unreached.cells().next() } {
        moves.push(Move::new(Reason::CutOff, cell, Marks::centre(false)));
        unreached = unreached.without(&unreached.reach(cell));
    }
    if moves.is_empty() {
        let walls = Faces::by_wall(sheet, board.size);
        single_doors(sheet, &walls, moves);
        bottlenecks(sheet, &walls, moves);
    }
}

/// The cells that one wall touches at two opposite corners, so that they alone join two regions.
fn single_doors(sheet: &Sheet, walls: &Faces, moves: &mut Vec<Move>) {
    for door in sheet.possible.cells().filter(|&cell| sheet.possible.links_at(cell) == 4) {
        let [top_left, top_right, bottom_left, bottom_right] = door.faces();
        if [[top_left, bottom_right], [top_right, bottom_left]]
            .iter()
            .all(|&corners| walls.differ(corners).is_none())
        {
            continue;
        }
        let mut open = sheet.possible.clone();
        open.remove(door);
        let [up, _, _, down] = door.links();
        for link in [up, down] {
            let pocket = open.reach(link);
            let has_loop_beyond = sheet.sure.cells().any(|cell| cell != door);
            if has_loop_beyond && !pocket.meets(&sheet.sure) {
                let entrances = Marks::off(pocket.patch(door) & patch::CENTRE_LINKS);
                let step = Move::new(Reason::CutOff, door.across(link), Marks::centre(false));
                moves.push(step.with_partner(door, entrances));
            }
        }
    }
}

/// Two links between the same two walls are the only ways from one region to another.
fn bottlenecks(sheet: &Sheet, walls: &Faces, moves: &mut Vec<Move>) {
    let between = |link: Point| {
        let [first, second] = link.sides().map(|face| walls.group_of(face));
        (first.min(second), first.max(second), link)
    };
    let mut links: Vec<_> =
        sheet.undecided().filter(|point| !point.is_cell()).map(between).collect();
    links.sort_unstable();
    for gaps in links.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let first = gaps[0].2;
        let mut others = gaps[1..].iter().map(|gap| gap.2);
        let is_apart = |link: Point| link.ends().iter().all(|end| !first.ends().contains(end));
        let divides = |&second: &Point| {
            is_apart(second)
                && regions_between(sheet, [first, second])
                    .iter()
                    .all(|region| region.meets(&sheet.sure))
                && !regions_between(sheet, [first, second])[0].contains(first.ends()[1])
        };
        if let Some(second) = others.find(divides) {
            let step = Move::new(Reason::Bottleneck, first, Marks::centre(true));
            moves.push(step.with_partner(second, Marks::centre(true)).with_cases(2));
        }
    }
}

/// What can be reached from each end of the first link without using either.
pub(super) fn regions_between(sheet: &Sheet, links: [Point; 2]) -> [Plane; 2] {
    let mut open = sheet.possible.clone();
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
        assert_deduces("connectivity", position, expected);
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
        assert_deduces("connectivity", position, expected);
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
