//! A clue that has all its lines takes no more, and one with only just enough sides left needs
//! them all.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::slitherlink::board::{SlitherBoard, points};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::{LinkCounts, Plane};

pub fn full(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.clue_full) & board.face_rows()) {
        let ([zeros, ones, twos, threes], drawn) = (board.clues_in(y), board.sure.links_in_row(y));
        let full = zeros | ones & drawn.one | twos & drawn.two | threes & drawn.three;
        for clue in points(y, full & board.open_in(y)) {
            moves.push(Move::new(Reason::ClueFull, clue, 0, board.undecided_links(clue)));
        }
    }
}

pub fn needs_all(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    for y in ones(take(&mut board.unseen.clue_needs_all) & board.face_rows()) {
        let ([_, ones, twos, threes], left) = (board.clues_in(y), board.possible.links_in_row(y));
        let tight = ones & !left.two | twos & !left.three | threes & !all_four(&board.possible, y);
        for clue in points(y, tight & board.open_in(y)) {
            moves.push(Move::new(Reason::ClueNeedsAll, clue, board.undecided_links(clue), 0));
        }
    }
}

/// The clues of row `y` that have too many lines, or too few sides left.
pub fn broken_in(board: &SlitherBoard, y: usize) -> u64 {
    let [zeros, ones, twos, threes] = board.clues_in(y);
    let LinkCounts { one, two, three } = board.sure.links_in_row(y);
    let over = zeros & one | ones & two | twos & three | threes & all_four(&board.sure, y);
    let LinkCounts { one, two, three } = board.possible.links_in_row(y);
    over | ones & !one | twos & !two | threes & !three
}

fn all_four(edges: &Plane, y: usize) -> u64 {
    edges[y - 1] & edges[y] << 1 & edges[y] >> 1 & edges[y + 1]
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_full_clue_takes_no_more() {
        let position = "
            + +-+ +
              X1X
            + +X+ +";
        deduces("clue-full", position);
    }

    #[test]
    fn a_clue_takes_the_sides_that_it_has_left() {
        let position = "
            + +x+ +
              x2!
            + +=+ +";
        let words = "The 2 at r1c2 has only just enough sides left. Draw r1c2 (right, bottom).";
        assert_eq!(deduces("clue-needs-all", position), words);
    }
}
