//! A line's three missing digits.
//!
//! The digits 1 to 9 add up to 45, so the three that a line lacks add up to 45 minus its sum. List
//! the triples that do, leaving out any with a digit that the line holds, and any without a digit
//! for which it has no room. A digit in all of them leaves the line, and one in none is in it.

use std::ops::RangeInclusive;

use super::wording::jotted;
use crate::base::Cell;
use crate::genres::hanen::board::HanenBoard;
use crate::genres::hanen::lines::{LINES, SUM_OF_DIGITS};
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::{Picture, Sketch};
use crate::solve::sums::DIGITS;
use crate::solve::sums::combinations::FEW;
use crate::text::{Strings, say, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MissingDigits {
    line: u8,
    pub cases: u8,
    /// What is news: digits that leave the line, and digits that it must hold.
    lost: DigitSet,
    won: DigitSet,
}

pub(crate) fn few<M: From<MissingDigits>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    find(board, 1..=FEW, moves);
}

pub(crate) fn many<M: From<MissingDigits>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    find(board, FEW + 1..=u8::MAX, moves);
}

fn find<M: From<MissingDigits>>(
    board: &HanenBoard,
    lengths: RangeInclusive<u8>,
    moves: &mut Vec<M>,
) {
    for line in (0..LINES).filter(|&line| !board.grid.open(line).is_empty()) {
        let (mut cases, mut lost, mut won) =
            (0, board.room(line), DIGITS - board.grid.required(line));
        for (_, triple) in board.triples(line) {
            (cases, lost, won) = (cases + 1, lost & triple, won - triple);
        }
        if lengths.contains(&cases) && !(lost | won).is_empty() {
            moves.push(M::from(MissingDigits { line: line as u8, cases, lost, won }));
        }
    }
}

impl MissingDigits {
    pub fn is_open(self, board: &HanenBoard) -> bool {
        let line = self.line.into();
        self.lost.meets(board.room(line)) || !self.won.is_subset_of(board.grid.required(line))
    }

    pub fn apply(self, HanenBoard { grid, .. }: &mut HanenBoard) {
        let line = self.line.into();
        grid.eliminate_in(line, grid.open(line), self.lost);
        grid.require(line, self.won);
    }

    pub fn uses(self, board: &HanenBoard) -> Vec<Cell> {
        board.grid.cells_in(self.line.into())
    }

    /// Clauses for what narrows the line's triples, if anything does, and for what follows.
    fn clauses(self, board: &HanenBoard, strings: &Strings) -> (Option<String>, String) {
        let line = self.line.into();
        let barred = DIGITS - board.room(line);
        let all = |digits: DigitSet| (!digits.is_empty()).then(|| strings.all_of(digits.iter()));
        let any = |digits: DigitSet| (!digits.is_empty()).then(|| strings.one_of(digits.iter()));
        let known = [
            all(board.grid.needed(line)).map(|all| say!(strings, "hanen.steps.holding", all)),
            any(barred).map(|any| say!(strings, "hanen.steps.barred", any)),
        ];
        let known: Vec<String> = known.into_iter().flatten().collect();
        let results = [
            any(self.lost).map(|any| say!(strings, "hanen.steps.has-no", any)),
            all(self.won).map(|all| say!(strings, "hanen.steps.holds", all)),
        ];
        (
            (!known.is_empty()).then(|| strings.all_of(known)),
            strings.all_of(results.into_iter().flatten()),
        )
    }

    pub fn describe(self, board: &HanenBoard, strings: &Strings) -> Wording {
        let line = self.line.into();
        let (place, (known, result)) = (board.name(line, strings), self.clauses(board, strings));
        let mut triples = strings.one_of(board.triples(line).map(|(_, triple)| jotted(triple)));
        if !board.struck[line].is_empty() {
            triples = say!(strings, "hanen.steps.not-struck", triples);
        }
        let text = sentence!(
            strings,
            if known.is_none() { "hanen.steps.lacks" } else { "hanen.steps.lacks-given" },
            line = place,
            rest = SUM_OF_DIGITS - board.sums[line],
            known = known.as_deref().unwrap_or_default(),
            triples,
            result
        );
        Wording { text, place, brief: None, cells: board.grid.open_cells_in(line) }
    }

    pub fn sketch(self, board: &HanenBoard, strings: &Strings) -> Sketch {
        let (line, mut sketch) = (self.line.into(), Sketch::default());
        let (open, (known, result)) =
            (board.grid.open_cells_in(line), self.clauses(board, strings));
        if board.room(line) != DIGITS {
            sketch.show_all(open.iter().copied());
        }
        sketch.stress(open, self.won);
        let (sum, rest) = (board.sums[line], SUM_OF_DIGITS - board.sums[line]);
        sketch
            .list(None, [Picture::Arithmetic(format!("{SUM_OF_DIGITS} − {sum} = {rest}")).kept()]);
        sketch.list(
            None,
            board.triples(line).map(|(_, it)| Picture::Combination(it.iter().collect()).kept()),
        );
        let mut triples = say!(strings, "hanen.captions.triples");
        if !board.struck[line].is_empty() {
            triples = say!(strings, "hanen.captions.not-struck", triples);
        }
        let name = sketch.shade_house(&board.grid, line, strings);
        sketch.caption = sentence!(
            strings,
            if known.is_none() { "hanen.captions.lacks" } else { "hanen.captions.lacks-given" },
            line = name,
            rest,
            known = known.as_deref().unwrap_or_default(),
            triples,
            result
        );
        sketch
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
