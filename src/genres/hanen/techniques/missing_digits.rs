//! A line's three missing digits.
//!
//! The digits 1 to 9 add up to 45, so the three that a line lacks add up to 45 minus its sum. List
//! the triples that do, leaving out any with a digit that the line holds, and any without a digit
//! for which it has no room. A digit in all of them leaves the line, and one in none is in it.

use std::ops::RangeInclusive;

use super::{empty_cells, jotted};
use crate::genres::hanen::board::{Move, Sheet};
use crate::genres::hanen::lines::{LINES, SUM_OF_DIGITS};
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sums::DIGITS;
use crate::solve::sums::combinations::FEW;
use crate::text::Strings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissingDigits {
    line: u8,
    pub cases: u8,
    /// What is news: digits that leave the line, and digits that it must hold.
    lost: DigitSet,
    won: DigitSet,
}

pub(crate) fn few(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    find(sheet, 1..=FEW, moves);
}

pub(crate) fn many(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    find(sheet, FEW + 1..=u8::MAX, moves);
}

fn find(sheet: &Sheet, lengths: RangeInclusive<u8>, moves: &mut Vec<Move>) {
    for line in (0..LINES).filter(|&line| !sheet.grid.open(line).is_empty()) {
        let (mut cases, mut lost, mut won) =
            (0, sheet.room(line), DIGITS - sheet.grid.required(line));
        for (_, triple) in sheet.triples(line) {
            (cases, lost, won) = (cases + 1, lost & triple, won - triple);
        }
        if lengths.contains(&cases) && !(lost | won).is_empty() {
            moves.push(Move::MissingDigits(MissingDigits { line: line as u8, cases, lost, won }));
        }
    }
}

impl MissingDigits {
    pub fn is_open(self, sheet: &Sheet) -> bool {
        let line = self.line.into();
        self.lost.meets(sheet.room(line)) || !self.won.is_subset_of(sheet.grid.required(line))
    }

    pub fn apply(self, Sheet { grid, .. }: &mut Sheet) {
        let line = self.line.into();
        grid.eliminate_in(line, grid.open(line), self.lost);
        grid.require(line, self.won);
    }

    pub fn describe(self, sheet: &Sheet, strings: &Strings) -> Wording {
        let line = self.line.into();
        let (place, barred) = (sheet.name(line, strings), DIGITS - sheet.room(line));
        let clause = |key, digits: DigitSet| {
            let (all, any) = (strings.all_of(digits.iter()), strings.one_of(digits.iter()));
            (!digits.is_empty()).then(|| strings.fill(key, &[("all", &all), ("any", &any)]))
        };
        let known =
            [("hanen.steps.holding", sheet.grid.needed(line)), ("hanen.steps.barred", barred)];
        let known: Vec<String> = known.into_iter().filter_map(|(k, d)| clause(k, d)).collect();
        let mut triples = strings.one_of(sheet.triples(line).map(|(_, triple)| jotted(triple)));
        if !sheet.struck[line].is_empty() {
            triples = strings.fill("hanen.steps.not-struck", &[("triples", &triples)]);
        }
        let results = [("hanen.steps.has-no", self.lost), ("hanen.steps.holds", self.won)];
        let text = strings.sentence(
            if known.is_empty() { "hanen.steps.lacks" } else { "hanen.steps.lacks-given" },
            &[
                ("line", &place),
                ("rest", &(SUM_OF_DIGITS - sheet.sums[line])),
                ("known", &strings.all_of(known)),
                ("triples", &triples),
                ("result", &strings.all_of(results.into_iter().filter_map(|(k, d)| clause(k, d)))),
            ],
        );
        Wording { text, place, brief: None, cells: empty_cells(sheet, line).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::super::first_step;
    use super::*;

    #[test]
    fn the_triples_show_what_a_line_lacks_and_what_it_holds() {
        let (text, cases, after) = first_step(few, "=1 =3 =6 . . .").unwrap();
        assert_eq!(
            text,
            "Row 1 lacks three digits that make 15: 249 or 258. So it has no 2 and must hold 7."
        );
        assert_eq!(cases, 2);
        assert_eq!(after.grid.needed(0), DigitSet::only(7));
        assert!(!after.room(0).contains(2));
    }
}
