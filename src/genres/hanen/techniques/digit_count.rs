//! One digit at a time.
//!
//! A digit occurs four times and never twice in a line, so it is in exactly four rows and missing
//! from exactly two. Once four rows must hold it, it leaves the others; once two have no room for
//! it, the others must hold it. The same goes for columns.

use super::empty_cells;
use crate::genres::hanen::board::{Move, Sheet};
use crate::genres::hanen::lines::{Census, SIDE, USES};
use crate::solve::Wording;
use crate::solve::digits::{DigitSet, Slots};
use crate::text::Strings;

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

pub(crate) fn find(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for first in [0, SIDE] {
        let held: [_; SIDE] = std::array::from_fn(|line| sheet.grid.required(first + line));
        let room: [_; SIDE] = std::array::from_fn(|line| sheet.room(first + line));
        let [all_held, no_spare] = [held, room].map(|sets| Census::of(sets).exactly(USES));
        for digit in ((all_held | no_spare) - (all_held & no_spare)).iter() {
            let from_holders = all_held.contains(digit);
            let sets = if from_holders { held } else { room };
            let holders = (0..SIDE).filter(|&line| sets[line].contains(digit)).collect();
            let first = first as u8;
            moves.push(Move::DigitCount(DigitCount { digit, first, holders, from_holders }));
        }
    }
}

impl DigitCount {
    fn lines(self, slots: Slots) -> impl Iterator<Item = usize> {
        slots.iter().map(move |slot| usize::from(self.first) + slot)
    }

    /// The lines of which it tells something new.
    fn news(self, sheet: &Sheet) -> Slots {
        let is_news = |&slot: &usize| {
            let line = usize::from(self.first) + slot;
            (sheet.room(line) - sheet.grid.required(line)).contains(self.digit)
        };
        (0..SIDE).filter(is_news).collect()
    }

    pub fn is_open(self, sheet: &Sheet) -> bool {
        !self.news(sheet).is_empty()
    }

    pub fn apply(self, Sheet { grid, .. }: &mut Sheet) {
        let only = DigitSet::only(self.digit);
        self.lines(self.holders).for_each(|line| grid.require(line, only));
        for line in self.lines(Slots::first(SIDE) - self.holders) {
            grid.eliminate_in(line, grid.open(line), only);
        }
    }

    pub fn describe(self, sheet: &Sheet, strings: &Strings) -> Wording {
        let (key, known) = if self.from_holders {
            ("hanen.steps.four-lines", self.holders)
        } else {
            ("hanen.steps.two-lines", Slots::first(SIDE) - self.holders)
        };
        let [known, news] =
            [known, self.news(sheet)].map(|s| s.name_lines(self.first == 0, strings));
        let cells = self.lines(self.news(sheet)).flat_map(|line| empty_cells(sheet, line));
        Wording {
            text: strings
                .sentence(key, &[("digit", &self.digit), ("known", &known), ("news", &news)]),
            place: strings.fill("hanen.steps.the-digit", &[("digit", &self.digit)]),
            brief: None,
            cells: cells.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::first_step;
    use super::*;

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
        let four_rows = |sheet: &mut Sheet, moves: &mut Vec<Move>| {
            (1..4).for_each(|row| sheet.grid.require(row, DigitSet::only(5)));
            find(sheet, moves);
        };
        let (text, _, after) = first_step(four_rows, "=5").unwrap();
        assert_eq!(text, "Rows 1, 2, 3 and 4 hold the four 5s, so 5 leaves rows 5 and 6.");
        assert!(!after.room(4).contains(5));
    }
}
