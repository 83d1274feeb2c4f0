//! Steps in words.

mod lines;

use std::fmt::Display;

use super::board::Board;
use super::combinations::Combination;
use super::notes::Notes;
use super::position::Position;
use super::step::{Cut, Reason, Step};
use super::techniques::suppose::Impasse;
use crate::base::Cell;
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::text::{Strings, Values};

/// Describes `step` before it is made.
pub(super) fn of(board: &Board, step: &Step, strings: &Strings) -> Wording {
    let words = Words { position: &board.position, strings };
    match *step {
        Step::Narrow { cage, cut, reason, .. } => {
            let (cage, outcome) = (usize::from(cage), words.outcome(&cut));
            let (text, place) = match reason {
                Reason::Combinations => {
                    (words.combinations(cage, &board.notes[cage], &cut), words.cage(cage))
                }
                Reason::NeededDigit { line, digit } => {
                    words.needed_digit(board, cage, line.into(), digit, &outcome)
                }
                Reason::Clash { line, rival } => {
                    words.clash(board, [cage, rival.into()], line.into(), &outcome)
                }
                Reason::Total { lines, measure } => {
                    words.total(board, cage, lines, measure, &outcome)
                }
            };
            let grid = &board.position.grid;
            let cells = cut.changes(grid).map(|(cell, _)| grid.locate(cell)).collect();
            Wording { text, place, brief: None, cells }
        }
        Step::Claim { cage, partner, line, slots, digits, .. } => {
            words.claim(board, cage.into(), partner.map(usize::from), line.into(), slots, digits)
        }
        _ => words.at_a_glance(step),
    }
}

struct Words<'a> {
    position: &'a Position,
    strings: &'a Strings,
}

impl Words<'_> {
    fn fill(&self, key: &str, values: Values<'_>) -> String {
        self.strings.fill(&format!("calcudoku.steps.{key}"), values)
    }

    fn sentence(&self, key: &str, values: Values<'_>) -> String {
        self.strings.sentence(&format!("calcudoku.steps.{key}"), values)
    }

    /// "the 12× cage at r1c1".
    fn cage(&self, cage: usize) -> String {
        let cage = self.position.cage(cage);
        self.fill("cage", &[("clue", cage), ("cell", &self.strings.cell(cage.cells[0]))])
    }

    /// The items with the string `key` between them.
    fn joined(&self, items: impl Iterator<Item = impl Display>, key: &str) -> String {
        items.map(|item| item.to_string()).collect::<Vec<_>>().join(&self.fill(key, &[]))
    }

    /// "2·6 or 3·4".
    fn any_set(&self, sets: impl Iterator<Item = Combination>) -> String {
        let mut sets: Vec<Vec<u8>> = sets.map(|set| set.digits().collect()).collect();
        sets.sort();
        self.strings.one_of(sets.iter().map(|set| self.joined(set.iter(), "between-digits")))
    }

    /// The steps that need no notes.
    fn at_a_glance(&self, step: &Step) -> Wording {
        let (position, strings) = (self.position, self.strings);
        match *step {
            Step::Latin(deduction) => deduction.describe(&position.grid, strings),
            Step::Complete { cell, digits } => self.completion(cell.into(), digits),
            Step::Suppose(supposition) => supposition.describe(
                position,
                strings,
                |position, step| Words { position, strings }.at_a_glance(step),
                |position, impasse| match impasse {
                    Impasse::Latin(contradiction) => {
                        contradiction.describe(&position.grid, strings)
                    }
                    Impasse::Cage(cage) => self.fill("spoilt", &[("cage", &self.cage(cage))]),
                },
            ),
            Step::Narrow { .. } | Step::Claim { .. } => Wording::default(),
        }
    }

    fn completion(&self, index: usize, digits: DigitSet) -> Wording {
        let (position, strings) = (self.position, self.strings);
        let (cage, cell) = (position.cage_of(index), position.grid.locate(index));
        let cells = &position.cage(cage).cells;
        let placed = cells.iter().filter_map(|&cell| position.grid.digit(position.index(cell)));
        let left = position.grid.options(index) & digits;
        let (key, place) = match cells.len() {
            1 => ("single-cell", strings.cell(cell)),
            _ if left == digits => ("last-cell", self.cage(cage)),
            _ => ("last-cell-narrowed", self.cage(cage)),
        };
        let text = self.sentence(
            key,
            &[
                ("cage", &place),
                ("cell", &strings.cell(cell)),
                ("placed", &strings.all_of(placed)),
                ("digits", &strings.one_of(digits.iter())),
                ("left", &strings.one_of(left.iter())),
            ],
        );
        match left.single() {
            Some(digit) => Wording::placing(text, place, cell, digit, strings),
            None => Wording { text, place, brief: None, cells: vec![cell] },
        }
    }

    /// "With no 6 to use, the 12× cage at r1c1 is 3·4": a cage's cases, and why there are no more.
    fn listing(&self, cage: usize, notes: &Notes) -> String {
        let wanted = match notes.is_complete {
            true => notes.remainders().fold(DigitSet::EMPTY, |all, set| all | set.distinct()),
            false => self.position.digits(),
        };
        let is_untouched = notes.open as usize == self.position.cage(cage).cells.len();
        let key = if is_untouched { "cage-is" } else { "rest-is" };
        let sets = self.any_set(notes.listed());
        let listing = self.fill(key, &[("cage", &self.cage(cage)), ("sets", &sets)]);
        let lacking = wanted - notes.available;
        let (key, digits) = match lacking.len() {
            0 => return listing,
            few if few < notes.available.len() => ("lacking", self.strings.one_of(lacking.iter())),
            _ => ("having", self.strings.all_of(notes.available.iter())),
        };
        self.fill(key, &[("digits", &digits), ("listing", &listing)])
    }

    fn combinations(&self, cage: usize, notes: &Notes, cut: &Cut) -> String {
        let grid = &self.position.grid;
        let used = notes.listed().fold(DigitSet::EMPTY, |all, set| all | set.distinct());
        let fitting: Vec<Combination> = notes.listed().filter(|&set| notes.fits(set)).collect();
        let key = if cut.changes(grid).all(|(cell, kept)| grid.options(cell) & used == kept) {
            "combinations"
        } else if fitting.len() < notes.cases as usize {
            "combinations-struck"
        } else {
            "combinations-arranged"
        };
        self.sentence(
            key,
            &[
                ("listing", &self.listing(cage, notes)),
                ("fitting", &self.any_set(fitting.into_iter())),
                ("outcome", &self.outcome(cut)),
            ],
        )
    }

    /// "r1c1 and r1c2 must be 3 or 4, and r2c1 cannot be 5", by whichever list is shorter.
    fn outcome(&self, cut: &Cut) -> String {
        let grid = &self.position.grid;
        let changes: Vec<_> =
            cut.changes(grid).map(|(cell, kept)| (cell, kept, grid.options(cell))).collect();
        let mut groups: Vec<((&str, DigitSet), Vec<Cell>)> = Vec::new();
        for (cell, kept, options) in changes {
            let (kept, lost) = (options & kept, options - kept);
            let is_kept_shorter = kept.len() <= lost.len().max(2);
            let fact = if is_kept_shorter { ("must-be", kept) } else { ("cannot-be", lost) };
            match groups.iter_mut().find(|group| group.0 == fact) {
                Some(group) => group.1.push(grid.locate(cell)),
                None => groups.push((fact, vec![grid.locate(cell)])),
            }
        }
        let facts = groups.into_iter().map(|((key, digits), cells)| self.fact(key, cells, digits));
        self.joined(facts, "between-facts")
    }

    fn fact(&self, key: &str, cells: Vec<Cell>, digits: DigitSet) -> String {
        let (cells, digits) = (self.strings.cells(cells), self.strings.one_of(digits.iter()));
        self.fill(key, &[("cells", &cells), ("digits", &digits)])
    }
}
