//! The rules that a solver's marks can break.

use super::marks::Marks;
use super::values::{Symbol, Values};
use crate::base::bits::ones;
use crate::solve::lattice::{EVEN, Point};

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// A loop cell with fewer than two ways open.
    Stuck(Point),
    /// A clue whose neighbours leave room for none of its values.
    Unmet(Point),
    /// A closed loop, through this cell, that misses some loop cells.
    ClosedEarly(Point),
    /// Two letters with one value.
    Twins(Symbol, Symbol),
}

impl Marks {
    /// The rules that the marks break, looking at cells and clues only in some lattice `rows`.
    pub fn faults(&self, rows: u64) -> impl Iterator<Item = Fault> {
        let closed_early = self.closed_at.filter(|_| self.lines > 0).map(Fault::ClosedEarly);
        let stuck = ones(rows & self.cell_rows).flat_map(|y| {
            ones(self.sure[y] & EVEN & !self.possible.links_in_row(y).two)
                .map(move |x| Fault::Stuck(Point::new(y, x)))
        });
        let unmet = self
            .clues_in(rows)
            .filter(|&clue| (self.values_at(clue) & self.room_at(clue)).is_empty());
        let mut taken = Values::EMPTY;
        let twins = (0..self.letters).filter_map(move |second| {
            let values = Some(self.values[second]).filter(|values| values.is_known())?;
            let is_new = !taken.meets(values);
            taken |= values;
            if is_new {
                return None;
            }
            Some(Fault::Twins(self.values[..second].iter().position(|&v| v == values)?, second))
        });
        closed_early.into_iter().chain(stuck).chain(unmet.map(Fault::Unmet)).chain(twins)
    }

    pub fn fault(&self, rows: u64) -> Option<Fault> {
        self.faults(rows).next()
    }
}
