//! The loop leaves a region as often as it enters: see [`parity`].

use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::solve::loops::{Faces, parity};

pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let sides = Faces::by_side(&board.marks, board.size);
    parity::find(&board.marks, &sides).for_each(|(link, is_used)| {
        moves.push(Move::new(Reason::RegionParity, link, PatchMarks::centre(is_used)));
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
        assert_deduces("region-parity", position, expected).uses("..... ..... ..... ###.. ##...");
    }
}
