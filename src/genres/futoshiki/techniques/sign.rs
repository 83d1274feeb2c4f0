//! A sign beside a written digit: a cell that is greater than a 3 is at least 4.

use crate::genres::futoshiki::board::FutoshikiBoard;
use crate::genres::futoshiki::limit::{Ground, Limit, Move};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

pub fn find(board: &mut FutoshikiBoard, moves: &mut Vec<Move>) {
    for sign in board.news() {
        for way in board.ways() {
            let [from, to] = way.ends(sign);
            if let Some(digit) = board.grid.digit(from) {
                let ground = Ground::Sign { written: from as u8 };
                Limit::new(way, to, way.rank(digit) + 1).offer(ground, board, moves);
            }
        }
    }
}

pub fn describe(board: &FutoshikiBoard, limit: Limit, written: usize, strings: &Strings) -> String {
    let digit = limit.way.rank(limit.rank - 1);
    let other =
        say!(strings, "futoshiki.steps.written", digit, cell = board.name(written, strings));
    conclude(limit, &board.name(limit.cell(), strings), &other, strings)
}

pub fn mark(
    board: &FutoshikiBoard,
    limit: Limit,
    written: usize,
    sketch: &mut Sketch,
    strings: &Strings,
) -> String {
    sketch.frame([board.grid.locate(written)]);
    sketch.shaded.insert(board.grid.locate(limit.cell()));
    let other = say!(strings, "futoshiki.captions.framed", digit = limit.way.rank(limit.rank - 1));
    conclude(limit, &say!(strings, "futoshiki.captions.shaded"), &other, strings)
}

fn conclude(limit: Limit, cell: &str, other: &str, strings: &Strings) -> String {
    let (comparison, result) =
        (limit.comparison(cell, other, strings), limit.clause(cell, strings));
    sentence!(strings, "futoshiki.steps.sign", comparison, result)
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn a_written_digit_bounds_its_neighbours_on_both_sides() {
        assert_eq!(
            found(super::find, &[[0, 1], [1, 2], [1, 6]], ". =3 . . .   . 45"),
            [
                "r1c1 is less than the 3 in r1c2, so r1c1 is at most 2.",
                "r1c3 is greater than the 3 in r1c2, so r1c3 is at least 4."
            ]
        );
    }
}
