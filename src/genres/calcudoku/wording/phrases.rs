//! The phrases that the sentences of several techniques share.

use std::fmt::Display;

use crate::base::Cell;
use crate::genres::calcudoku::combinations::Combination;
use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::moves::Cut;
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::watch::Lines;
use crate::solve::digits::DigitSet;
use crate::text::{Strings, say};

/// What a step says of some cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    MustBe(DigitSet),
    CannotBe(DigitSet),
}

pub(super) struct Words<'a> {
    pub marks: &'a Marks,
    pub strings: &'a Strings,
}

impl Words<'_> {
    /// "the 12× cage at r1c1".
    pub fn cage(&self, cage: usize) -> String {
        let cage = self.marks.cage(cage);
        say!(
            self.strings,
            "calcudoku.steps.cage",
            clue = cage,
            cell = self.strings.cell(cage.cells[0])
        )
    }

    /// "(2, 6) or (3, 4)".
    pub fn any_set(&self, sets: impl Iterator<Item = Combination>) -> String {
        let mut sets: Vec<Vec<u8>> = sets.map(|set| set.digits().collect()).collect();
        sets.sort();
        let between = say!(self.strings, "calcudoku.steps.between-digits");
        let set = |set: &Vec<u8>| {
            say!(self.strings, "calcudoku.steps.set", digits = joined(set.iter(), &between))
        };
        self.strings.one_of(sets.iter().map(set))
    }

    /// The digits that a cage could use, were there room for them in its cells.
    pub fn lacking(&self, notes: &Notes) -> DigitSet {
        let wanted = match notes.is_complete {
            true => notes.remainders().fold(DigitSet::EMPTY, |all, set| all | set.distinct()),
            false => self.marks.digits(),
        };
        wanted - notes.available
    }

    /// The empty cells that `cage` has in `lines`.
    pub fn open_cells_in(&self, cage: usize, lines: Lines) -> Vec<Cell> {
        let open = self.marks.open_cells(self.marks.cage(cage));
        open.filter(|&cell| self.marks.lines_of(cell).meets(lines)).collect()
    }

    /// "With no 6 to use, the 12× cage at r1c1 is (3, 4)": a cage's cases, and why there are no more.
    pub fn listing(&self, cage: usize, notes: &Notes) -> String {
        let is_untouched = notes.open as usize == self.marks.cage(cage).cells.len();
        let strings = self.strings;
        let listing = say!(
            strings,
            if is_untouched { "calcudoku.steps.cage-is" } else { "calcudoku.steps.rest-is" },
            cage = self.cage(cage),
            sets = self.any_set(notes.listed()),
        );
        let lacking = self.lacking(notes);
        if lacking.is_empty() {
            listing
        } else if lacking.len() < notes.available.len() {
            say!(
                strings,
                "calcudoku.steps.lacking",
                digits = strings.one_of(lacking.iter()),
                listing
            )
        } else {
            let digits = strings.all_of(notes.available.iter());
            say!(strings, "calcudoku.steps.having", digits, listing)
        }
    }

    /// "r1c1 and r1c2 must be 3 or 4, and r2c1 cannot be 5", by whichever list is shorter.
    pub fn outcome(&self, cut: &Cut) -> String {
        let grid = &self.marks.grid;
        let changes: Vec<_> =
            cut.changes(grid).map(|(cell, kept)| (cell, kept, grid.options(cell))).collect();
        let mut groups: Vec<(Verdict, Vec<Cell>)> = Vec::new();
        for (cell, kept, options) in changes {
            let (kept, lost) = (options & kept, options - kept);
            let is_kept_shorter = kept.len() <= lost.len().max(2);
            let fact =
                if is_kept_shorter { Verdict::MustBe(kept) } else { Verdict::CannotBe(lost) };
            match groups.iter_mut().find(|group| group.0 == fact) {
                Some(group) => group.1.push(grid.locate(cell)),
                None => groups.push((fact, vec![grid.locate(cell)])),
            }
        }
        let facts = groups.into_iter().map(|(verdict, cells)| self.verdict(verdict, cells));
        joined(facts, &say!(self.strings, "calcudoku.steps.between-facts"))
    }

    pub fn verdict(&self, verdict: Verdict, cells: Vec<Cell>) -> String {
        let (Verdict::MustBe(digits) | Verdict::CannotBe(digits)) = verdict;
        say!(
            self.strings,
            match verdict {
                Verdict::MustBe(_) => "calcudoku.steps.must-be",
                Verdict::CannotBe(_) => "calcudoku.steps.cannot-be",
            },
            cells = self.strings.cells(cells),
            digits = self.strings.one_of(digits.iter()),
        )
    }
}

pub(super) fn joined(items: impl Iterator<Item = impl Display>, between: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}
