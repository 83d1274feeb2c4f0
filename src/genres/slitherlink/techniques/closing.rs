//! There is only one loop. So the two ends of a line may not be joined while there is another line,
//! or while that would leave a clue unmet.
//!
//! Nor may one end enter a passage that leads only to the other: a short circuit.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::slitherlink::board::SlitherBoard;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::Point;

pub fn early(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.early_closing) & board.cell_rows) {
        for end in board.ends_in(y) {
            let Some(edge) = board.closing_link(end) else { continue };
            if board.lines > 1 || unmet_with(board, edge).is_some() {
                moves.push(Move::of_edge(Reason::EarlyClosing, edge, false));
            } else {
                // A line found anywhere will rule this edge out, so it must be seen again.
                board.unseen.early_closing |= 1 << y;
            }
        }
    }
}

/// A clue that is not met by `edge` and the lines so far.
pub fn unmet_with(board: &SlitherBoard, edge: Point) -> Option<Point> {
    let mut edges = board.sure.clone();
    edges.insert(edge);
    board.unmet_by(&edges)
}

pub fn short_circuits(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(board.cell_rows).filter(|_| board.lines > 1) {
        for end in board.ends_in(y).filter(|&end| end < board.far_end(end)) {
            for edge in end.links().into_iter().filter(|&edge| board.is_undecided(edge)) {
                let last = passage(board, end, edge).last();
                if last.is_some_and(|last| last.0 == board.far_end(end)) {
                    moves.push(Move::of_edge(Reason::ShortCircuit(end), edge, false));
                }
            }
        }
    }
}

/// Each dot that a line would reach from `end` by `edge` with no choice, and the edge to it.
pub fn passage(
    board: &SlitherBoard,
    end: Point,
    edge: Point,
) -> impl Iterator<Item = (Point, Point)> {
    std::iter::successors(Some((end.across(edge), edge)), |&(dot, by)| {
        if board.sure.contains(dot) || board.possible.links_at(dot) != 2 {
            return None;
        }
        let edge = dot.links().into_iter().find(|&edge| edge != by && board.is_undecided(edge))?;
        Some((dot.across(edge), edge))
    })
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_line_may_not_close_without_another() {
        let position = "
            +-+ + +
            | |   |
            +X+ + +";
        deduces("early-closing", position);
    }

    #[test]
    fn nor_before_every_clue_is_met() {
        let position = "
            +-+ + +
            | |  1
            +X+ + +";
        let words = "A line at r1c1 (bottom) would close the loop without meeting the 1 at r1c3. \
            Cross out r1c1 (bottom).";
        assert_eq!(deduces("early-closing", position), words);
    }

    #[test]
    fn a_passage_to_the_other_end_is_shut() {
        let position = "
            +X+ + +
              |
            +-+ + +
                  |
            + + + +";
        deduces("short-circuit", position);
    }
}
