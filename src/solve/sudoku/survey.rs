//! The pencil marks as sets of cells, for the techniques that range over the whole grid.

use crate::solve::digits::{Candidates, CellSet, LONGEST};
use crate::text::Strings;

/// Some cells for each digit.
pub(super) type ByDigit = [CellSet; LONGEST + 1];

impl Candidates {
    /// For each digit, the empty cells that may hold it.
    pub(super) fn places_by_digit(&self) -> ByDigit {
        let mut places = ByDigit::default();
        for cell in (0..self.houses().size().area()).filter(|&cell| self.digit(cell).is_none()) {
            self.options(cell).iter().for_each(|digit| places[usize::from(digit)].insert(cell));
        }
        places
    }

    /// The cells that have exactly `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        (0..self.houses().size().area()).filter(|&cell| self.options(cell).len() == count).collect()
    }

    /// Those of `cells` that may hold `digit`.
    pub(super) fn holders(&self, (digit, cells): (u8, CellSet)) -> impl Iterator<Item = usize> {
        cells.iter().filter(move |&cell| self.options(cell).contains(digit))
    }

    pub(super) fn name(&self, cell: u8, strings: &Strings) -> String {
        strings.cell(self.locate(cell.into()))
    }
}
