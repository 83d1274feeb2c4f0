//! The patterns at one corner of a clue.
//!
//! Where no line can leave a corner, the cell has both its sides there or neither. So a 1 has
//! neither and a 3 has both, and one line leaves a 2 at each of the corners beside that one.
//!
//! A line that reaches a corner of a 3 leaves it at most one side there. So it takes that side, and
//! the 3 takes its two far sides.

use super::corners::Count;
use super::threes::offer;
use crate::genres::slitherlink::board::{Scan, SlitherBoard, points};
use crate::genres::slitherlink::lattice::Diagonal;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::patch;

pub fn corner_clues(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    board.scan(Scan::CornerClue, board.face_rows(), moves, |board, y, moves| {
        let [_, ones, twos, threes] = board.clues_in(y);
        let open = (ones | twos | threes) & board.open_in(y);
        for way in Diagonal::ALL.into_iter().filter(|_| open != 0) {
            for clue in points(y, open & Count::cornered(board, y, way)) {
                let sides = patch::of_all(&way.edges(clue), clue);
                let (mut on, mut off) = (0, 0);
                match board.clue(clue) {
                    Some(1) => off = sides,
                    Some(3) => on = sides,
                    _ => {
                        for [first, second] in way.crossing().map(|it| it.edges(it.step(clue, 1))) {
                            for (known, other) in [(first, second), (second, first)] {
                                if board.sure.contains(known) {
                                    off |= patch::of(other, clue);
                                } else if !board.possible.contains(known) {
                                    on |= patch::of(other, clue);
                                }
                            }
                        }
                    }
                }
                offer(board, Move::new(Reason::CornerClue(way), clue, on, off), moves);
            }
        }
    });
}

pub fn lines_into_threes(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    board.scan(Scan::LineIntoThree, board.face_rows(), moves, |board, y, moves| {
        let open = board.clues_in(y)[3] & board.open_in(y);
        for way in Diagonal::ALL.into_iter().filter(|_| open != 0) {
            let [upright, level] = way.edges_in(&board.sure, way.row(y, 1));
            for three in points(y, open & way.fetch(upright ^ level, 1)) {
                let on = patch::of_all(&way.opposite().edges(three), three);
                let [first, second] = way.edges(way.step(three, 1));
                let off = patch::of(if board.sure.contains(first) { second } else { first }, three);
                offer(board, Move::new(Reason::LineIntoThree(way), three, on, off), moves);
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_one_in_a_corner_has_neither_side() {
        let position = "
            +X+ +
            X1
            + + +

            + + +";
        deduces("corner-clue", position);
    }

    #[test]
    fn a_three_in_a_corner_has_both() {
        let position = "
            + + + +
              x
            +x+=+ +
              !3
            + + + +";
        deduces("corner-clue", position);
    }

    #[test]
    fn a_two_in_a_corner_sends_out_two_lines() {
        let position = "
            + +=+
             2
            + + +
            !
            + + +";
        deduces("corner-clue", position);
    }

    #[test]
    fn a_line_goes_on_along_a_three() {
        let position = "
            + + + +
              X
            +-+ + +
               3!
            + +=+ +";
        deduces("line-into-three", position);
    }
}
