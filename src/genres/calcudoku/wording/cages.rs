//! The steps within one cage, and those that need no notes, in words.

use super::phrases::Words;
use crate::genres::calcudoku::combinations::Combination;
use crate::genres::calcudoku::moves::{Cut, Move};
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::techniques::suppose::Impasse;
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::text::{say, sentence};

impl Words<'_> {
    /// The steps that need no notes.
    pub fn at_a_glance(&self, step: &Move) -> Wording {
        let (marks, strings) = (self.marks, self.strings);
        match *step {
            Move::Latin(deduction) => deduction.describe(&marks.grid, strings),
            Move::Complete { cell, digits } => self.completion(cell.into(), digits),
            Move::Suppose(supposition) => supposition.describe(
                marks,
                strings,
                |marks, step| Words { marks, strings }.at_a_glance(step),
                |marks, impasse| match impasse {
                    Impasse::Latin(contradiction) => contradiction.describe(&marks.grid, strings),
                    Impasse::Cage(cage) => {
                        say!(strings, "calcudoku.steps.spoilt", cage = self.cage(cage))
                    }
                },
            ),
            Move::Narrow { .. } | Move::Claim { .. } => Wording::default(),
        }
    }

    fn completion(&self, index: usize, digits: DigitSet) -> Wording {
        let (marks, strings) = (self.marks, self.strings);
        let (cage, cell) = (marks.cage_of(index), marks.grid.locate(index));
        let cells = &marks.cage(cage).cells;
        let placed = cells.iter().filter_map(|&cell| marks.grid.digit(marks.index(cell)));
        let left = marks.grid.options(index) & digits;
        let (is_alone, name) = (cells.len() == 1, strings.cell(cell));
        let place = if is_alone { name.clone() } else { self.cage(cage) };
        let text = sentence!(
            strings,
            match is_alone {
                true => "calcudoku.steps.single-cell",
                false if left == digits => "calcudoku.steps.last-cell",
                false => "calcudoku.steps.last-cell-narrowed",
            },
            cage = place,
            cell = name,
            placed = strings.all_of(placed),
            digits = strings.one_of(digits.iter()),
            left = strings.one_of(left.iter()),
        );
        match left.single() {
            Some(digit) => Wording::placing(text, place, cell, digit, strings),
            None => Wording { text, place, brief: None, cells: vec![cell] },
        }
    }

    pub fn combinations(&self, cage: usize, notes: &Notes, cut: &Cut) -> String {
        let obstacles = self.obstacles(notes, cut);
        let fitting: Vec<Combination> = notes.listed().filter(|&set| notes.fits(set)).collect();

        let are_some_struck = fitting.len() < notes.cases as usize;
        sentence!(
            self.strings,
            match (obstacles.are_none(), are_some_struck) {
                (true, _) => "calcudoku.steps.combinations",
                (_, true) => "calcudoku.steps.combinations-struck",
                _ => "calcudoku.steps.combinations-arranged",
            },
            listing = self.listing(cage, notes),
            fitting = self.any_set(fitting.into_iter()),
            reasons = self.reasons(&obstacles),
            outcome = self.outcome(cut),
        )
    }
}
