//! A Futoshiki with pencil marks, and the two ways of reading its signs.

use std::sync::{Arc, OnceLock};

use super::info::{MOST_CELLS, SIDES};
use super::puzzle::Sign;
use crate::base::Cell;
use crate::base::bits::Set;
use crate::solve::digits::{Candidates, DigitSet, Houses, Slots};
use crate::text::Strings;

pub(super) type Cells = Set<usize, u128>;

/// Every argument about signs holds upwards from 1, and downwards from the highest digit. So each
/// is made once, about *ranks*: the digits as they are counted from the end at which it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Way {
    pub is_up: bool,
    side: u8,
}

impl Way {
    /// The ranks of some digits, or the digits of some ranks.
    pub fn ranks(self, digits: DigitSet) -> DigitSet {
        let reversed = || DigitSet::from_bits(digits.bits().reverse_bits() >> (30 - self.side));
        if self.is_up { digits } else { reversed() }
    }

    /// The same for one.
    pub fn rank(self, digit: u8) -> u8 {
        if self.is_up { digit } else { self.side + 1 - digit }
    }

    /// The cell of the lower rank, then that of the higher.
    pub fn ends(self, [smaller, larger]: Sign) -> [usize; 2] {
        if self.is_up { [smaller, larger] } else { [larger, smaller] }
    }

    pub fn back(self) -> Self {
        Self { is_up: !self.is_up, ..self }
    }
}

pub(super) struct FutoshikiBoard {
    pub grid: Candidates,
    pub signs: Vec<Sign>,
}

impl FutoshikiBoard {
    pub fn new(side: usize, givens: &[u8], signs: Vec<Sign>) -> Self {
        static LINES: [OnceLock<Arc<Houses>>; SIDES.len()] = [const { OnceLock::new() }; _];
        let digits = DigitSet::up_to(side as u8);
        let lines = LINES[side - SIDES[0]].get_or_init(|| Arc::new(Houses::lines(side, digits)));
        Self { grid: Candidates::with_givens(Arc::clone(lines), digits, givens), signs }
    }

    pub fn side(&self) -> usize {
        self.grid.houses().size().width
    }

    pub fn ways(&self) -> [Way; 2] {
        [true, false].map(|is_up| Way { is_up, side: self.side() as u8 })
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.grid.digit(cell).is_none()
    }

    /// The lowest rank that `cell` may have.
    pub fn least(&self, cell: usize, way: Way) -> u8 {
        let options = self.grid.options(cell);
        let digit = if way.is_up { options.lowest() } else { options.highest() };
        digit.map_or(0, |digit| way.rank(digit))
    }

    /// Whether `sign` rules out a candidate of one of its cells.
    pub fn is_news(&self, [smaller, larger]: Sign) -> bool {
        let (low, high) = (self.grid.options(smaller).bits(), self.grid.options(larger).bits());
        (low.trailing_zeros() >= high.trailing_zeros())
            | (low.leading_zeros() <= high.leading_zeros())
    }

    /// The signs that do.
    pub fn news(&self) -> impl Iterator<Item = Sign> {
        self.signs.iter().copied().filter(|&sign| self.is_news(sign))
    }

    /// The signs between two empty cells, each from its lower rank to its higher.
    pub fn links(&self, way: Way) -> impl Iterator<Item = [usize; 2]> + Clone {
        let open = self.signs.iter().filter(|sign| sign.iter().all(|&cell| self.is_empty(cell)));
        open.map(move |&sign| way.ends(sign))
    }

    /// For each cell, those to which links lead from it.
    pub fn beyond(&self, way: Way) -> [Cells; MOST_CELLS] {
        let (mut beyond, mut has_grown) = ([Cells::EMPTY; MOST_CELLS], true);
        while std::mem::take(&mut has_grown) {
            for [from, to] in self.links(way) {
                let reached = beyond[to] | Cells::only(to);
                has_grown |= !reached.is_subset_of(beyond[from]);
                beyond[from] |= reached;
            }
        }
        beyond
    }

    pub fn cells_at(&self, line: usize, slots: Slots) -> Cells {
        self.grid.houses()[line].cells_at(slots).collect()
    }

    pub fn located(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|cell| self.grid.locate(cell)).collect()
    }

    pub fn name(&self, cell: usize, strings: &Strings) -> String {
        strings.cell(self.grid.locate(cell))
    }

    pub fn names(&self, cells: Cells, strings: &Strings) -> String {
        strings.cells(self.located(cells))
    }
}

impl Clone for FutoshikiBoard {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), signs: self.signs.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        self.signs.clone_from(&source.signs);
    }
}
