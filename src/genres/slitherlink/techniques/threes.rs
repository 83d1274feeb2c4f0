//! The patterns of 3s that need no marks, with which a solver starts.
//!
//! A 3 beside a 0 takes its other three sides, and the line turns away at both ends. Two 3s side by
//! side have lines on the three parallel edges, and the middle one does not run straight on, unless
//! the loop only circles both. Two 3s that meet at a dot each take their two far sides.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::slitherlink::board::{SlitherBoard, points};
use crate::genres::slitherlink::lattice::Diagonal;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::patch::{self, CENTRE, CENTRE_LINKS};
use crate::solve::lattice::{Patch, Plane, Point};

pub fn beside_zero(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.three_beside_zero) & board.face_rows()) {
        let zeros = |y: usize| board.clues_in(y)[0];
        let beside = zeros(y - 2) | zeros(y) << 2 | zeros(y) >> 2 | zeros(y + 2);
        for three in points(y, board.clues_in(y)[3] & beside) {
            for edge in three.links() {
                let zero = three.across(edge);
                if board.clue(zero) == Some(0) {
                    let off = patch::moved(CENTRE_LINKS, zero, three);
                    let on = CENTRE_LINKS & !off | patch::moved(straight_on(edge), edge, three);
                    offer(board, Move::new(Reason::ThreeBesideZero(zero), three, on, off), moves);
                }
            }
        }
    }
}

pub fn adjacent(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.adjacent_threes) & board.face_rows()) {
        let (threes, below) = (board.clues_in(y)[3], board.clues_in(y + 2)[3]);
        for edge in points(y, threes << 1 & threes >> 1).chain(points(y + 1, threes & below)) {
            let parallel = CENTRE | (LEVEL | UPRIGHT) & !straight_on(edge);
            let mut circle = Plane::EMPTY;
            edge.sides()
                .iter()
                .flat_map(|three| three.links())
                .for_each(|side| circle.insert(side));
            circle.remove(edge);
            match board.unmet_by(&circle) {
                Some(unmet) => {
                    let reason = Reason::AdjacentThrees(unmet);
                    offer(board, Move::new(reason, edge, parallel, straight_on(edge)), moves);
                }
                // A generator may yet add a clue that rules that loop out.
                None => board.unseen.adjacent_threes |= 1 << y,
            }
        }
    }
}

pub fn diagonal(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.diagonal_threes) & board.face_rows()) {
        for way in Diagonal::ALL.into_iter().filter(|way| way.is_down) {
            let (threes, below) = (board.clues_in(y)[3], board.clues_in(y + 2)[3]);
            for three in points(y, threes & way.fetch(below, 2)) {
                let dot = way.step(three, 1);
                let far_sides = [way, way.opposite()].map(|way| way.edges(way.step(dot, 1)));
                let on = patch::of_all(far_sides.as_flattened(), dot);
                offer(board, Move::new(Reason::DiagonalThrees(way), dot, on, 0), moves);
            }
        }
    }
}

/// The edges two steps left and right of the centre, and two steps above and below it.
const LEVEL: Patch = CENTRE << 2 | CENTRE >> 2;
const UPRIGHT: Patch = CENTRE << 16 | CENTRE >> 16;

/// The two edges in line with `edge`, as a patch round it.
fn straight_on(edge: Point) -> Patch {
    if edge.y().is_multiple_of(2) { LEVEL } else { UPRIGHT }
}

/// Adds a move if it decides anything.
pub fn offer(board: &SlitherBoard, step: Move, moves: &mut Vec<Move>) {
    if step.is_open(board) {
        moves.push(step);
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::{deduces, finds_nothing};

    #[test]
    fn a_three_beside_a_zero_is_drawn_round() {
        let position = "
            + + + +
              !
            +X+=+ +
            X0X3!
            +X+=+ +
              !
            + + + +";
        deduces("three-beside-zero", position);
    }

    #[test]
    fn neighbouring_threes_have_three_lines() {
        let position = "
            + + + + +
                X
            + + + + +
              !3!3!
            + + + + +
                X  2
            + + + + +";
        deduces("adjacent-threes", position);
    }

    #[test]
    fn diagonal_threes_take_their_far_sides() {
        let position = "
            +=+ +
            !3
            + + +
               3!
            + +=+";
        deduces("diagonal-threes", position);
    }

    #[test]
    fn the_loop_may_circle_just_two_threes() {
        finds_nothing("adjacent-threes", &[".1..", "1331", "0..0"]);
    }
}
