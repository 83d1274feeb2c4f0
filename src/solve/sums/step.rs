//! A deduction about one line's sum, as plain data.

use super::limit::Limit;
use super::line::Line;
use super::listing::Arrangements;
use super::table::LONGEST_LINE;
use crate::solve::digits::{Candidates, DigitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SumStep {
    house: u16,
    sum: u8,
    pub(super) kind: Kind,
}

/// A step that narrows candidates notes what it could rule out when it was found. It is worked out
/// afresh when it is made, since earlier steps of its round may have left it fewer cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    LastCell { cell: u16, digit: u8 },
    NeededDigit { cell: u16, digit: u8 },
    Combinations { ruled_out: DigitSet },
    Limit { cell: u16, limit: Limit },
    Arrangements { cell: u16, ruled_out: DigitSet },
}

impl SumStep {
    pub(super) fn new(line: Line<'_>, kind: Kind) -> Self {
        Self { house: line.house as u16, sum: line.sum, kind }
    }

    pub fn house(self) -> usize {
        self.house.into()
    }

    pub(super) fn line(self, grid: &Candidates) -> Line<'_> {
        Line { grid, house: self.house(), sum: self.sum }
    }

    /// The cell that it fills, with its digit.
    pub fn placement(self) -> Option<(usize, u8)> {
        match self.kind {
            Kind::LastCell { cell, digit } | Kind::NeededDigit { cell, digit } => {
                Some((cell.into(), digit))
            }
            Kind::Combinations { .. } | Kind::Limit { .. } | Kind::Arrangements { .. } => None,
        }
    }

    /// Whether it still changes anything.
    pub fn is_open(self, grid: &Candidates) -> bool {
        match self.kind {
            Kind::LastCell { cell, .. } | Kind::NeededDigit { cell, .. } => {
                grid.digit(cell.into()).is_none()
            }
            Kind::Combinations { ruled_out } => self.line(grid).room().meets(ruled_out),
            Kind::Limit { cell, limit } => {
                !grid.options(cell.into()).is_subset_of(limit.allowed(self.line(grid), cell.into()))
            }
            Kind::Arrangements { cell, ruled_out } => grid.options(cell.into()).meets(ruled_out),
        }
    }

    /// For combinations or arrangements, the digits that each empty cell may keep, in their order.
    pub(super) fn kept(self, grid: &Candidates) -> [DigitSet; LONGEST_LINE] {
        let line = self.line(grid);
        match self.kind {
            Kind::Arrangements { .. } => Arrangements::of(line, |_| ()).used,
            _ => [line.choices().possible; LONGEST_LINE],
        }
    }

    pub fn apply(self, grid: &mut Candidates) {
        if let Some((cell, digit)) = self.placement() {
            return grid.place(cell, digit);
        }
        if let Kind::Limit { cell, limit } = self.kind {
            grid.restrict(cell.into(), limit.allowed(self.line(grid), cell.into()));
            return;
        }
        for (slot, kept) in grid.open(self.house()).iter().zip(self.kept(grid)) {
            grid.restrict(grid.houses()[self.house()].cell(slot), kept);
        }
    }

    /// The combinations and arrangements that its wording lists.
    pub fn cases(self, grid: &Candidates) -> u32 {
        let line = self.line(grid);
        match self.kind {
            Kind::LastCell { .. } | Kind::Limit { .. } => 1,
            Kind::NeededDigit { .. } | Kind::Combinations { .. } => {
                line.listed_sets().count().max(1) as u32
            }
            Kind::Arrangements { .. } => Arrangements::of(line, |_| ()).cases.max(1),
        }
    }
}
