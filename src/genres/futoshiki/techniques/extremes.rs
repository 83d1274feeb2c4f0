//! The lowest and the highest digit: no cell that is greater than a neighbour is 1.

use crate::genres::futoshiki::board::{Cells, FutoshikiBoard, Way};
use crate::genres::futoshiki::limit::Move;
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

pub fn find(board: &mut FutoshikiBoard, moves: &mut Vec<Move>) {
    let ways = board.ways().into_iter().filter(|&way| !victims(board, way).is_empty());
    moves.extend(ways.map(Move::Extreme));
}

fn open_links(board: &FutoshikiBoard, way: Way) -> impl Iterator<Item = [usize; 2]> {
    let links = board.news().map(move |sign| way.ends(sign));
    links.filter(move |&[_, to]| board.grid.options(to).contains(way.rank(1)) && board.is_empty(to))
}

pub fn victims(board: &FutoshikiBoard, way: Way) -> Cells {
    open_links(board, way).map(|[_, to]| to).collect()
}

pub fn uses(board: &FutoshikiBoard, way: Way) -> Cells {
    open_links(board, way).flatten().collect()
}

pub fn apply(board: &mut FutoshikiBoard, way: Way) {
    for cell in victims(board, way).iter() {
        board.grid.eliminate(cell, DigitSet::only(way.rank(1)));
    }
}

pub fn describe(board: &FutoshikiBoard, way: Way, strings: &Strings) -> Wording {
    let (cells, digit) = (board.located(victims(board, way)), way.rank(1));
    let text = sentence!(
        strings,
        if way.is_up { "futoshiki.steps.lowest" } else { "futoshiki.steps.highest" },
        digit,
        victims = strings.cells(cells.iter().copied())
    );
    Wording { text, place: say!(strings, "futoshiki.places-for", digit), brief: None, cells }
}

pub fn sketch(board: &FutoshikiBoard, way: Way, strings: &Strings) -> Sketch {
    let caption = sentence!(
        strings,
        if way.is_up { "futoshiki.captions.lowest" } else { "futoshiki.captions.highest" },
        digit = way.rank(1)
    );
    let shaded = board.located(victims(board, way)).into_iter().collect();
    Sketch { caption, shaded, ..Sketch::default() }
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn each_end_of_a_sign_loses_one_digit() {
        assert_eq!(
            found(super::find, &[[0, 1], [3, 2], [4, 9]], ". . . . -5"),
            [
                "A cell that is greater than a neighbour is not 1, so 1 leaves r1c2, r1c3 and r2c5.",
                "A cell that is less than a neighbour is not 5, so 5 leaves r1c1 and r1c4."
            ]
        );
    }
}
