//! The loop leaves a region as often as it enters, so it crosses the region's border an even
//! number of times. When only one crossing is undecided, the others decide it.

use super::faces::Faces;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::{Plane, Point};
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};

/// Such a border is a walk from one side of the link to the other over decided links.
pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let faces = Faces::by_side(&board.marks, board.size);
    board.marks.undecided().filter(|point| !point.is_cell()).for_each(|link| {
        if let Some(is_used) = faces.differ(link.sides()) {
            moves.push(Move::new(Reason::RegionParity, link, PatchMarks::centre(is_used)));
        }
    });
}

/// The smaller of the two regions that only `link` may still join, and the link's end in it.
pub fn region(marks: &Marks, link: Point) -> (Plane, Point) {
    let mut open = marks.possible.clone();
    marks.sure.points().filter(|point| !point.is_cell()).for_each(|drawn| open.remove(drawn));
    open.remove(link);
    let [first, second] = link.ends().map(|end| (open.reach(end), end));
    std::cmp::min_by_key(first, second, |side| side.0.cells().count())
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_lone_end_leaves_its_region() {
        let position = "
            2 x . . .

            o-o-o o .
            |
            o 7 . . 4
            |
            o . . o .

            . . 3 . .";
        let expected = "r4c2–r4c3 is the only undecided way out of the region of r4c1, r4c2, r5c1 and \
            r5c2. The loose end at r4c1 has no other to join there, so the loop runs \
            r4c2–r4c3.";
        assert_deduces("region-parity", position, expected).uses("..... ..... ..... ###.. ##...");
    }
}
