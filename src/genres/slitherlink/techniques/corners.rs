//! Two of a cell's sides meet at each of its corners, and a clue's lines at opposite corners add up
//! to its number. So each clue at a dot says how many lines it may have there, and only some of the
//! ways to pass that dot or to miss it suit them all.

use std::ops::BitAnd;

use crate::base::bits::ones;
use crate::genres::slitherlink::board::{Scan, SlitherBoard, points};
use crate::genres::slitherlink::lattice::Diagonal;
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::solve::lattice::{EVEN, Patch, Point, patch};

/// For each dot of a row, whether one of its cells may have no line there, one, and two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Count(pub [u64; 3]);

impl Count {
    pub const ANY: Self = Self([!0; 3]);

    /// What the marks allow the cell that lies `way` from each dot of row `y`.
    pub fn marked(board: &SlitherBoard, y: usize, way: Diagonal) -> Self {
        let [drawn, other_drawn] = way.edges_in(&board.sure, y);
        let [left, other_left] = way.edges_in(&board.possible, y);
        Self([!(drawn | other_drawn), left & !other_drawn | other_left & !drawn, left & other_left])
    }

    /// What this leaves for the cell across the dot, which has two lines or none.
    pub const fn across(self) -> Self {
        let [none, one, two] = self.0;
        Self([none | two, one, none])
    }

    /// What each clue that lies `way` from a dot of row `y` has left for that dot, if it has `far`
    /// at its opposite corner.
    pub fn rest(board: &SlitherBoard, y: usize, way: Diagonal, far: Self) -> Self {
        let [_, ones, twos, threes] = board.clues_in(way.row(y, 1)).map(|it| way.fetch(it, 1));
        let [none, one, two] = far.0.map(|it| way.fetch(it, 2));
        let free = !(ones | twos | threes);
        Self([
            free | ones & one | twos & two,
            free | ones & none | twos & one | threes & two,
            free | twos & none | threes & one,
        ])
    }

    /// What each such clue allows, from the marks on its own sides alone.
    pub fn of_clue(board: &SlitherBoard, y: usize, way: Diagonal) -> Self {
        let far = Self::marked(board, way.row(y, 2), way.opposite());
        Self::marked(board, y, way) & Self::rest(board, y, way, far)
    }

    /// The cells of face row `y` whose corner that lies `way` no line can leave.
    pub fn cornered(board: &SlitherBoard, y: usize, way: Diagonal) -> u64 {
        let [upright, level] = way.edges_in(&board.possible, way.row(y, 1));
        way.fetch(!(upright | level), 1)
    }

    /// One line at `dots`, and any number elsewhere.
    pub const fn one_at(dots: u64) -> Self {
        Self([!dots, !0, !dots])
    }

    /// The numbers of lines that are allowed at `dot`, a bit for each.
    pub fn at(self, dot: Point) -> u8 {
        (0..3).map(|lines| (self.0[lines] >> dot.x() & 1) << lines).sum::<u64>() as u8
    }
}

impl BitAnd for Count {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|lines| self.0[lines] & other.0[lines]))
    }
}

/// For each dot of a row, whether its edges up, left, right and down must be lines, and whether
/// they cannot be.
#[derive(Default)]
pub struct Verdicts {
    pub on: [u64; 4],
    pub off: [u64; 4],
}

impl Verdicts {
    /// A move for each of `dots` where an edge is newly decided.
    pub fn moves(
        mut self,
        board: &SlitherBoard,
        y: usize,
        dots: u64,
        reason: Reason,
    ) -> impl Iterator<Item = Move> + use<> {
        let row = |y| board.undecided_in_row(y);
        let mut decided = 0;
        for (edge, open) in [row(y - 1), row(y) << 1, row(y) >> 1, row(y + 1)].iter().enumerate() {
            (self.on[edge], self.off[edge]) = (self.on[edge] & open, self.off[edge] & open);
            decided |= self.on[edge] | self.off[edge];
        }
        points(y, dots & decided).map(move |dot| {
            let edges = |rows: [u64; 4]| -> Patch {
                let bits = ones(patch::CENTRE_LINKS).zip(rows);
                bits.map(|(bit, row)| (row >> dot.x() & 1) << bit).sum()
            };
            Move::new(reason, dot, edges(self.on), edges(self.off))
        })
    }
}

pub fn shared(board: &mut SlitherBoard, moves: &mut Vec<Move>) {
    board.scan(Scan::SharedCorner, board.cell_rows, moves, |board, y, moves| {
        let dots = board.open_in(y) & !board.sure[y] & EVEN;
        if dots == 0 {
            return;
        }
        let counts = Diagonal::ALL.map(|way| Count::of_clue(board, y, way));
        let [missed, single, _] = counts.into_iter().fold(Count::ANY, BitAnd::bitand).0;
        let possible = &board.possible;
        let upright = single & possible[y - 1] & possible[y + 1];
        let level = single & possible[y] << 1 & possible[y] >> 1;
        let [up_left, up_right, down_left, down_right] = std::array::from_fn(|at| {
            counts[at].0[2] & counts[3 - at].0[0] & counts[at ^ 1].0[1] & counts[at ^ 2].0[1]
        });
        let taking = [
            upright | up_left | up_right,
            level | up_left | down_left,
            level | up_right | down_right,
            upright | down_left | down_right,
        ];
        let leaving = [
            level | down_left | down_right,
            upright | up_right | down_right,
            upright | up_left | down_left,
            level | up_left | up_right,
        ];
        let verdicts =
            Verdicts { on: leaving.map(|ways| !(ways | missed)), off: taking.map(|ways| !ways) };
        moves.extend(verdicts.moves(board, y, dots, Reason::SharedCorner));
    });
}

#[cfg(test)]
mod tests {
    use crate::genres::slitherlink::testing::deduces;

    #[test]
    fn a_three_beside_a_one_takes_its_border_side() {
        let position = "
            + + +=+ +
               1 3
            + + + + +";
        let words = "The 1 at r1c2 has at most one line at its top right corner. The 3 at r1c3 \
            has at least one line at its top left corner. That is one dot, so its lines can \
            only be (right, down) or (left, right). Draw r1c3 (top).";
        assert_eq!(deduces("shared-corner", position), words);
    }
}
