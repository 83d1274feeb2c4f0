//! The loop leaves a region as often as it enters, so it crosses the region's border an even
//! number of times. When only one crossing is undecided, the others decide it.

use super::faces::Faces;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Marks, Move, Reason};

/// Such a border is a walk from one side of the link to the other over decided links.
pub(super) fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let faces = Faces::by_side(&board.sheet, board.size);
    board.sheet.undecided().filter(|point| !point.is_cell()).for_each(|link| {
        if let Some(is_used) = faces.differ(link.sides()) {
            moves.push(Move::new(Reason::RegionParity, link, Marks::centre(is_used)));
        }
    });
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
        assert_deduces("region-parity", position, expected);
    }
}
