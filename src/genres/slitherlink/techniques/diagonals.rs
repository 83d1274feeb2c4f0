//! What passes through a cell's corner. A clue's lines at one corner leave the rest for the opposite
//! corner, and a dot has two lines or none. So a count passes from corner to corner, along a
//! diagonal of clues, until it decides an edge.
//!
//! It starts from the marks at a dot, or from a 2 in a corner, which has one line at each corner
//! beside that one.

use super::corners::{Count, Verdicts};
use crate::base::bits::ones;
use crate::genres::slitherlink::board::{Scan, SlitherBoard};
use crate::genres::slitherlink::lattice::Diagonal;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::EVEN;

/// The most clues that a count passes through.
const LONGEST: u8 = 8;

pub fn one_clue(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    board
        .scan(Scan::OneClue, board.cell_rows, moves, |board, y, moves| find(board, y, 1, 0, moves));
}

pub fn two_clues(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    board.scan(Scan::TwoClues, board.cell_rows, moves, |board, y, moves| {
        find(board, y, 2, 0, moves);
        find(board, y, 1, 1, moves);
    });
}

pub fn more_clues(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    ones(board.cell_rows).for_each(|y| find(board, y, LONGEST - 1, 1, moves));
    for step in moves {
        let (Reason::Diagonal { way, .. }, dot) = (step.reason, step.at) else { continue };
        let mut shorter = (1..LONGEST).flat_map(|ahead| [(ahead, 0), (ahead, 1)]);
        let at_dot =
            |(ahead, behind)| moves_in(board, dot.y(), 1 << dot.x(), way, ahead, behind).next();
        *step = shorter.find_map(at_dot).unwrap_or(*step);
    }
}

fn find(board: &SlitherBoard, y: usize, ahead: u8, behind: u8, moves: &mut Vec<Move>) {
    let open = board.open_in(y) & EVEN;
    // With as many clues on both sides, opposite ways say the same.
    for way in Diagonal::ALL.into_iter().filter(|way| open != 0 && (ahead > behind || way.is_down))
    {
        let mut dots = open & facing_clues(board, y, way);
        if ahead > 1 {
            dots &= way.fetch(facing_clues(board, way.row(y, 2), way), 2);
        } else if behind > 0 {
            dots &= facing_clues(board, y, way.opposite());
        }
        if dots != 0 {
            moves.extend(moves_in(board, y, dots, way, ahead, behind));
        }
    }
}

/// The dots of row `y` from which a 1, 2 or 3 with an undecided side lies `way`.
fn facing_clues(board: &SlitherBoard, y: usize, way: Diagonal) -> u64 {
    let [_, ones, twos, threes] = board.clues_in(way.row(y, 1));
    way.fetch((ones | twos | threes) & board.open_in(way.row(y, 1)), 1)
}

fn moves_in(
    board: &SlitherBoard,
    y: usize,
    dots: u64,
    way: Diagonal,
    ahead: u8,
    behind: u8,
) -> impl Iterator<Item = Move> + use<> {
    let front = near(board, y, dots, way, ahead);
    let back = near(board, y, dots, way.opposite(), behind);
    let mut verdicts = Verdicts::default();
    for (way, count) in [(way, front & back.across()), (way.opposite(), back & front.across())] {
        let [none, one, two] = count.0;
        let (drawn, left) = (way.edges_in(&board.sure, y), way.edges_in(&board.possible, y));
        let edges = [if way.is_down { 3 } else { 0 }, if way.is_right { 2 } else { 1 }];
        for (edge, other) in edges.into_iter().zip([1, 0]) {
            verdicts.on[edge] = !(none | one & left[other]);
            verdicts.off[edge] = !(two | one & !drawn[other]);
        }
    }
    verdicts.moves(board, y, dots, Reason::Diagonal { way, ahead, behind })
}

/// The lines that the cell lying `way` from each of `dots` may have there, as told by so many
/// `clues` on that diagonal.
#[inline]
pub fn near(board: &SlitherBoard, y: usize, dots: u64, way: Diagonal, clues: u8) -> Count {
    let marked = Count::marked(board, y, way);
    if clues == 0 { marked } else { marked & told(board, y, dots, way, clues) }
}

fn told(board: &SlitherBoard, y: usize, dots: u64, way: Diagonal, clues: u8) -> Count {
    let dots = dots & facing_clues(board, y, way);
    if dots == 0 {
        return Count::ANY;
    }
    let rest = Count::rest(board, y, way, far(board, y, dots, way, clues));
    rest & Count::one_at(beside_corners(board, y, way))
}

/// The same at those cells' opposite corners, as told from beyond them.
#[inline]
pub fn far(board: &SlitherBoard, y: usize, dots: u64, way: Diagonal, clues: u8) -> Count {
    let (y, dots) = (way.row(y, 2), way.opposite().fetch(dots, 2));
    Count::marked(board, y, way.opposite()) & near(board, y, dots, way, clues - 1).across()
}

/// The dots of row `y` from which a 2 lies `way` that is in a corner on its other diagonal.
pub fn beside_corners(board: &SlitherBoard, y: usize, way: Diagonal) -> u64 {
    let row = way.row(y, 1);
    let [first, second] = way.crossing().map(|corner| Count::cornered(board, row, corner));
    way.fetch(board.clues_in(row)[2] & (first | second), 1)
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_line_into_a_one_leaves_it_nothing_opposite() {
        let position = "
            +-+ + +
               1X
            + +X+ +

            + + + +";
        let words = "The marks at its top left corner give the 1 at r1c2 exactly one line there, \
            which leaves no line for its bottom right corner. Cross out r1c2 (right, bottom).";
        assert_eq!(deduces("opposite-corners", position), words);
    }

    #[test]
    fn a_line_into_a_two_leaves_it_at_the_opposite_corner() {
        let position = "
            +-+ + + +
               2
            + + +=+ +
                x
            + + + + +";
        let words = "The marks at its top left corner give the 2 at r1c2 exactly one line there, \
            which leaves exactly one line for its bottom right corner. That dot has two \
            lines or none, so its other two edges have exactly one line between them. Draw \
            r2c3 (top).";
        assert_eq!(deduces("opposite-corners", position), words);
    }

    #[test]
    fn threes_see_each_other_across_twos() {
        let position = "
            + + + + +
             3
            + + + + +
               2
            + + + + +
                 2
            + + + + +
                   3!
            + + + +=+";
        deduces("corner-chain", position);
    }
}
