//! A fork: a cell that signs put above several cells of one line.
//!
//! Those cells differ, so two of them are at the very least 1 and 2, and the cell is at least 3.

use crate::genres::futoshiki::board::FutoshikiBoard;
use crate::genres::futoshiki::limit::{Ground, Limit, Move};
use crate::solve::digits::{DigitSet, Slots};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, sentence};

pub fn find(board: &mut FutoshikiBoard, moves: &mut Vec<Move>) {
    let houses = board.grid.houses();
    for way in board.ways() {
        let before = board.beyond(way.back());
        for (cell, before) in before.iter().enumerate().filter(|before| before.1.has_several()) {
            let mut slots_in = [Slots::EMPTY; 2 * 9];
            for (line, slot) in before.iter().flat_map(|other| houses.of(other)) {
                slots_in[line] |= Slots::only(slot);
            }
            for (line, mut slots) in slots_in.into_iter().enumerate() {
                while slots.has_several() {
                    let lowest = lowest_ranks(board, Limit::new(way, cell, 1), line, slots);
                    let rank = 1 + lowest.highest().unwrap_or(0);
                    let ground = Ground::Fork { line: line as u8, slots };
                    Limit::new(way, cell, rank).offer(ground, board, moves);
                    // Without the cells that may be lowest, the others may say more.
                    let first = way.ranks(lowest.iter().take(1).collect());
                    slots -= board.grid.places(line, first);
                    slots = if first.is_empty() { Slots::EMPTY } else { slots };
                }
            }
        }
    }
}

/// The lowest ranks among the candidates of some cells, one for each.
fn lowest_ranks(board: &FutoshikiBoard, limit: Limit, line: usize, slots: Slots) -> DigitSet {
    let cells = board.grid.houses()[line].cells_at(slots);
    let options = cells.fold(DigitSet::EMPTY, |all, cell| all | board.grid.options(cell));
    limit.way.ranks(options).iter().take(slots.len()).collect()
}

pub fn describe(
    board: &FutoshikiBoard,
    limit: Limit,
    line: usize,
    slots: Slots,
    strings: &Strings,
) -> String {
    let digits = limit.way.ranks(lowest_ranks(board, limit, line, slots));
    let others = board.names(board.cells_at(line, slots), strings);
    let house = board.grid.houses().name(line, strings);
    conclude(limit, [board.name(limit.cell(), strings), others, house], digits, strings)
}

pub fn mark(
    board: &FutoshikiBoard,
    limit: Limit,
    line: usize,
    slots: Slots,
    sketch: &mut Sketch,
    strings: &Strings,
) -> String {
    let digits = limit.way.ranks(lowest_ranks(board, limit, line, slots));
    let others = board.located(board.cells_at(line, slots));
    sketch.show_all(others.iter().copied());
    sketch.stress(others.iter().copied(), digits);
    let cell = sketch.letter(board.grid.locate(limit.cell())).to_string();
    let others = strings.all_of(others.iter().map(|&other| sketch.letter(other)));
    conclude(limit, [cell, others, sketch.shade_house(&board.grid, line, strings)], digits, strings)
}

fn conclude(
    limit: Limit,
    [cell, others, house]: [String; 3],
    digits: DigitSet,
    strings: &Strings,
) -> String {
    let is_up = limit.way.is_up;
    sentence!(
        strings,
        if is_up { "futoshiki.steps.fork-up" } else { "futoshiki.steps.fork-down" },
        comparison = limit.comparison(&cell, &others, strings),
        house,
        digits = strings.all_of(digits.iter()),
        result = limit.clause(&cell, strings)
    )
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn two_smaller_cells_of_a_line_take_two_digits() {
        let text = "By the signs, r1c2 is greater than r1c1 and r1c3, which share row 1 and so \
                    differ. At the lowest they are 1 and 3, so r1c2 is at least 4.";
        assert_eq!(found(super::find, &[[0, 1], [2, 1]], "13 . 134"), [text]);
        assert!(found(super::find, &[[0, 1], [6, 1]], "").is_empty());
    }
}
