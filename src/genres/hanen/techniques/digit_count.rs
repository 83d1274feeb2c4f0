//! One digit at a time.
//!
//! A digit occurs four times and never twice in a line, so it is in exactly four rows and missing
//! from exactly two. Once four rows must hold it, it leaves the others; once two have no room for
//! it, the others must hold it. The same goes for columns.

use crate::base::Cell;
use crate::genres::hanen::board::HanenBoard;
use crate::genres::hanen::lines::{Census, SIDE, USES};
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Slots};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DigitCount {
    digit: u8,
    /// The first row or the first column, from which `holders` are counted.
    first: u8,
    /// The four lines that hold the digit.
    holders: Slots,
    /// Whether those were known to hold it, or else the other two known to lack it.
    from_holders: bool,
}

pub(crate) fn find<M: From<DigitCount>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    for first in [0, SIDE] {
        let held: [_; SIDE] = std::array::from_fn(|line| board.grid.required(first + line));
        let room: [_; SIDE] = std::array::from_fn(|line| board.room(first + line));
        let [all_held, no_spare] = [held, room].map(|sets| Census::of(sets).exactly(USES));
        for digit in ((all_held | no_spare) - (all_held & no_spare)).iter() {
            let from_holders = all_held.contains(digit);
            let sets = if from_holders { held } else { room };
            let holders = (0..SIDE).filter(|&line| sets[line].contains(digit)).collect();
            let first = first as u8;
            moves.push(M::from(DigitCount { digit, first, holders, from_holders }));
        }
    }
}

impl DigitCount {
    fn lines(self, slots: Slots) -> impl Iterator<Item = usize> {
        slots.iter().map(move |slot| usize::from(self.first) + slot)
    }

    /// The lines of which it tells something new.
    fn news(self, board: &HanenBoard) -> Slots {
        let is_news = |&slot: &usize| {
            let line = usize::from(self.first) + slot;
            (board.room(line) - board.grid.required(line)).contains(self.digit)
        };
        (0..SIDE).filter(is_news).collect()
    }

    pub fn is_open(self, board: &HanenBoard) -> bool {
        !self.news(board).is_empty()
    }

    pub fn apply(self, HanenBoard { grid, .. }: &mut HanenBoard) {
        let only = DigitSet::only(self.digit);
        self.lines(self.holders).for_each(|line| grid.require(line, only));
        for line in self.lines(Slots::first(SIDE) - self.holders) {
            grid.eliminate_in(line, grid.open(line), only);
        }
    }

    /// The lines that are known to hold the digit, or known to lack it.
    pub fn uses(self, board: &HanenBoard) -> Vec<Cell> {
        self.lines(self.known()).flat_map(|line| board.grid.cells_in(line)).collect()
    }

    fn known(self) -> Slots {
        if self.from_holders { self.holders } else { Slots::first(SIDE) - self.holders }
    }

    pub fn describe(self, board: &HanenBoard, strings: &Strings) -> Wording {
        let [known, news] =
            [self.known(), self.news(board)].map(|s| s.name_lines(self.first == 0, strings));
        let cells = self.lines(self.news(board)).flat_map(|line| board.grid.open_cells_in(line));
        Wording {
            text: sentence!(
                strings,
                if self.from_holders { "hanen.steps.four-lines" } else { "hanen.steps.two-lines" },
                digit = self.digit,
                known,
                news
            ),
            place: say!(strings, "hanen.steps.the-digit", digit = self.digit),
            brief: None,
            cells: cells.collect(),
        }
    }

    pub fn sketch(self, board: &HanenBoard, strings: &Strings) -> Sketch {
        let (grid, only, mut sketch) = (&board.grid, DigitSet::only(self.digit), Sketch::default());
        sketch.shaded.extend(self.uses(board));
        for line in self.lines(self.holders) {
            sketch.stress(board.grid.open_cells_in(line), only);
            let holder =
                grid.houses()[line].cells().find(|&cell| grid.digit(cell) == Some(self.digit));
            sketch.frame(holder.map(|cell| grid.locate(cell)));
        }
        if !self.from_holders {
            let barred = self.lines(self.known()).flat_map(|line| board.grid.open_cells_in(line));
            sketch.rule_out(grid, barred.collect(), self.digit, strings);
        }
        sketch.caption = sentence!(
            strings,
            match (self.from_holders, self.first == 0) {
                (true, true) => "hanen.captions.four-rows",
                (true, false) => "hanen.captions.four-columns",
                (false, true) => "hanen.captions.two-rows",
                (false, false) => "hanen.captions.two-columns",
            },
            digit = self.digit
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::super::first_step;
    use super::*;
    use crate::genres::hanen::moves::Move;

    #[test]
    fn two_rows_without_a_digit_put_it_in_the_others() {
        let drawing = "=5 .  .  .  .  .
                       .  -5 -5 -5 -5 -5
                       .  -5 -5 -5 -5 -5";
        let (text, _, after) = first_step(find, drawing).unwrap();
        assert_eq!(text, "Rows 2 and 3 have no room for the 5, so rows 4, 5 and 6 must hold it.");
        assert_eq!(after.grid.needed(5), DigitSet::only(5));
    }

    #[test]
    fn four_rows_with_a_digit_keep_it_from_the_others() {
        let four_rows = |board: &mut HanenBoard, moves: &mut Vec<Move>| {
            (1..4).for_each(|row| board.grid.require(row, DigitSet::only(5)));
            find(board, moves);
        };
        let (text, _, after) = first_step(four_rows, "=5").unwrap();
        assert_eq!(text, "Rows 1, 2, 3 and 4 hold the four 5s, so 5 leaves rows 5 and 6.");
        assert!(!after.room(4).contains(5));
    }
}
