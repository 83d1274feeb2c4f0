//! A chain of signs through empty cells: each is at least 1 more than the one before.
//!
//! So the third of three rising cells is at least 3, or at least 4 if the first cannot be 1.

use crate::genres::futoshiki::board::{Cells, FutoshikiBoard};
use crate::genres::futoshiki::info::MOST_CELLS;
use crate::genres::futoshiki::limit::{Ground, Limit, Move};
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, sentence};

pub fn find(board: &mut FutoshikiBoard, moves: &mut Vec<Move>) {
    if board.news().next().is_none() {
        return;
    }
    for way in board.ways() {
        let (mut least, mut raised) = ([0; MOST_CELLS], Cells::EMPTY);
        for link in board.news().map(|sign| way.ends(sign)).filter(|link| board.is_empty(link[0])) {
            raise(
                board,
                Limit::new(way, link[1], board.least(link[0], way) + 1),
                &mut least,
                &mut raised,
            );
        }
        let limits = raised.iter().map(|cell| Limit::new(way, cell, least[cell]));
        moves.extend(limits.map(|limit| Move::Limit(limit, Ground::Chain)));
    }
}

/// Notes `limit` if it is news, and follows the signs on from its cell.
fn raise(board: &FutoshikiBoard, limit: Limit, least: &mut [u8], raised: &mut Cells) {
    // Signs that go round in a circle must not raise a cell for ever.
    let (cell, is_possible) = (limit.cell(), usize::from(limit.rank) <= board.side());
    if limit.rank > least[cell] && is_possible && limit.is_open(board) {
        (least[cell], *raised) = (limit.rank, *raised | Cells::only(cell));
        for &sign in board.signs.iter().filter(|&&sign| limit.way.ends(sign)[0] == cell) {
            let next = Limit::new(limit.way, limit.way.ends(sign)[1], limit.rank + 1);
            raise(board, next, least, raised);
        }
    }
}

/// The longest chain that shows `limit`, from its start. It is one cell long if none does.
pub fn cells(board: &FutoshikiBoard, limit: Limit) -> Vec<usize> {
    let links = board.links(limit.way).filter(|link| link[1] == limit.cell() && limit.rank > 1);
    let starts = links.filter_map(|[from, _]| {
        let start = cells(board, Limit::new(limit.way, from, limit.rank - 1));
        (start.len() > 1 || board.least(from, limit.way) >= limit.rank - 1).then_some(start)
    });
    let mut chain = starts.max_by_key(Vec::len).unwrap_or_default();
    chain.push(limit.cell());
    chain
}

/// The limit on the first of a chain's `length` cells.
fn start(limit: Limit, first: usize, length: usize) -> Limit {
    Limit::new(limit.way, first, limit.rank + 1 - length as u8)
}

pub fn describe(board: &FutoshikiBoard, limit: Limit, strings: &Strings) -> String {
    let cells = cells(board, limit);
    let names: Vec<String> = cells.iter().map(|&cell| board.name(cell, strings)).collect();
    conclude(limit, start(limit, cells[0], cells.len()), &names, strings)
}

pub fn mark(
    board: &FutoshikiBoard,
    limit: Limit,
    sketch: &mut Sketch,
    strings: &Strings,
) -> String {
    let cells = cells(board, limit);
    let (start, first) = (start(limit, cells[0], cells.len()), board.grid.locate(cells[0]));
    let cells = cells.iter().map(|&cell| board.grid.locate(cell));
    sketch.shaded.extend(cells.clone());
    if start.rank > 1 {
        sketch.show_all([first]);
        sketch.stress([first], DigitSet::only(limit.way.rank(start.rank)));
    }
    let tags: Vec<String> = cells.map(|cell| sketch.letter(cell).to_string()).collect();
    conclude(limit, start, &tags, strings)
}

fn conclude(limit: Limit, start: Limit, names: &[String], strings: &Strings) -> String {
    sentence!(
        strings,
        "futoshiki.steps.chain",
        chain = names.join(if limit.way.is_up { "\u{a0}<\u{a0}" } else { "\u{a0}>\u{a0}" }),
        start = start.clause(&names[0], strings),
        result = limit.clause(&names[names.len() - 1], strings)
    )
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn each_sign_of_a_chain_adds_one() {
        let texts = found(super::find, &[[0, 1], [1, 6]], "23 34 . . .   . 345");
        let texts: Vec<String> = texts.iter().map(|text| text.replace('\u{a0}', " ")).collect();
        assert_eq!(texts, ["r1c1 < r1c2 < r2c2, and r1c1 is at least 2, so r2c2 is at least 4."]);
    }
}
