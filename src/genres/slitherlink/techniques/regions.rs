//! Each cell is inside the loop or outside it, and a walk from cell to cell changes side whenever it
//! crosses the loop. So a walk over decided edges tells whether two neighbours have a line between
//! them. And if it joins two neighbours of a clue, it tells whether their two edges with the clue
//! are alike, which may be enough to share out its lines.
//!
//! The loop is also all one piece: see [`connectivity`].

use crate::base::bits::ones;
use crate::genres::slitherlink::board::{SlitherBoard, points};
use crate::genres::slitherlink::lattice::dots;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::{EVEN, Point, patch};
use crate::solve::loops::connectivity::{self, Narrows};
use crate::solve::loops::{Faces, parity};

pub fn inside_outside(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    let sides = Faces::by_side(board, dots(board.size));
    for (edge, is_on) in parity::find(board, &sides) {
        moves.push(Move::of_edge(Reason::InsideOutside, edge, is_on));
    }
    for y in ones(board.face_rows()) {
        let [_, ones, twos, threes] = board.clues_in(y);
        let clues = points(y, (ones | twos | threes) & board.open_in(y));
        moves.extend(clues.filter_map(|clue| sided_clue(board, &sides, clue)));
    }
}

fn sided_clue(board: &SlitherBoard, sides: &Faces, clue: Point) -> Option<Move> {
    const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [1, 3], [2, 3], [0, 3], [1, 2]];
    let (edges, open) = (clue.links(), board.undecided_links(clue));
    let wanted = board.clue(clue)?.checked_sub(board.sure.links_at(clue))?;
    let spare = open.count_ones().checked_sub(wanted)?;
    PAIRS.into_iter().find_map(|pair| {
        let pair = pair.map(|side| edges[side]);
        let differ = sides.differ(pair.map(|edge| clue.across(edge)))?;
        let both = Some(patch::of_all(&pair, clue)).filter(|both| both & open == *both)?;
        let decided = if differ { open & !both } else { both };
        let (on, off) = match (wanted, spare) {
            (1, _) => (0, decided),
            (_, 1) => (decided, 0),
            _ => return None,
        };
        (decided != 0).then_some(Move::new(Reason::SidedClue(pair, differ), clue, on, off))
    })
}

pub fn one_piece(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    // A dot with no edge left is no region to speak of.
    for y in ones(board.cell_rows) {
        board.track.possible[y] &= board.possible.links_in_row(y).one | !EVEN;
    }
    let step = |narrows| match narrows {
        Narrows::Wall(dot) => Move::new(Reason::CutOff(dot), dot, 0, 0),
        Narrows::Door { door, beyond, entrances } => {
            Move::new(Reason::CutOff(beyond), door, 0, entrances)
        }
        Narrows::Bottleneck([edge, other]) => Move::of_edge(Reason::Bottleneck(other), edge, true),
    };
    moves.extend(connectivity::find(board, dots(board.size)).into_iter().map(step));
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn neighbours_on_opposite_sides_have_a_line_between() {
        let position = "
            +-+x+ +
              !
            + + + +

            + + + +";
        deduces("inside-outside", position);
    }

    #[test]
    fn two_alike_sides_are_too_many_for_a_one() {
        let position = "
            + +X+ +
               1
            + +X+ +

            + +x+ +";
        deduces("inside-outside", position);
    }

    #[test]
    fn a_walled_off_region_is_empty() {
        let position = "
            +-+x+X+
                X X
            + +x+X+";
        deduces("connectivity", position);
    }

    #[test]
    fn both_of_two_ways_between_parts_are_used() {
        let position = "
            + +=+ +
            |     |
            + +=+ +";
        deduces("connectivity", position);
    }
}
