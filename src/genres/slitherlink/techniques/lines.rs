//! A dot has two lines or none. So a line with one way to go takes it, and an edge that is the only
//! one left at a dot is a dead end.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::slitherlink::board::{SlitherBoard, points};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::EVEN;

pub fn go_on(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.line_goes_on) & board.cell_rows) {
        for dot in board.forced_in(y) {
            moves.push(Move::new(Reason::LineGoesOn, dot, board.undecided_links(dot), 0));
        }
    }
}

pub fn dead_ends(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.dead_end) & board.cell_rows) {
        let left = board.possible.links_in_row(y);
        for dot in points(y, left.one & !left.two & !board.sure[y] & EVEN) {
            moves.push(Move::new(Reason::DeadEnd, dot, 0, board.undecided_links(dot)));
        }
    }
}

/// The dots of row `y` at which a line has no way on.
pub fn stuck_in(board: &SlitherBoard, y: usize) -> u64 {
    board.sure[y] & EVEN & !board.possible.links_in_row(y).two
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_line_runs_on_while_it_has_no_choice() {
        let position = "
            +-+=+
              x !
            + + +

            + + +";
        deduces("line-goes-on", position);
    }

    #[test]
    fn a_dead_end_is_crossed_out_as_far_as_a_choice() {
        let position = "
            +x+X+
              x X
            + + +

            + + +";
        deduces("dead-end", position);
    }
}
