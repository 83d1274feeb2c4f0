//! The deductions that follow from houses alone, as plain data.

use super::{Candidates, DigitSet, Slots};
use crate::base::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deduction {
    /// `cell` is the only empty one in `house`, which still needs `digit`.
    LastCell { house: u16, cell: u16, digit: u8 },
    /// `cell` is the only place for `digit` in `house`.
    HiddenSingle { house: u16, cell: u16, digit: u8 },
    /// `digit` is the only candidate of `cell`.
    NakedSingle { cell: u16, digit: u8 },
    /// These cells of `house` can hold only `digits`, so its other cells cannot.
    NakedSubset { house: u16, slots: Slots, digits: DigitSet },
    /// `digits` fit only these cells of `house`, which so hold nothing else.
    HiddenSubset { house: u16, slots: Slots, digits: DigitSet },
    /// In the rows (or columns) `lines`, `digit` fits only as many `crossings`.
    Fish { digit: u8, in_rows: bool, lines: Slots, crossings: Slots },
}

impl Deduction {
    /// The cell that it fills, with its digit.
    pub fn placement(self) -> Option<(usize, u8)> {
        match self {
            Self::LastCell { cell, digit, .. }
            | Self::HiddenSingle { cell, digit, .. }
            | Self::NakedSingle { cell, digit } => Some((usize::from(cell), digit)),
            _ => None,
        }
    }

    /// The house that it is about, if there is just one.
    pub(super) fn house(self) -> Option<usize> {
        match self {
            Self::LastCell { house, .. }
            | Self::HiddenSingle { house, .. }
            | Self::NakedSubset { house, .. }
            | Self::HiddenSubset { house, .. } => Some(house.into()),
            Self::NakedSingle { .. } | Self::Fish { .. } => None,
        }
    }

    /// The cells whose digits and candidates it rests on.
    pub fn uses(self, grid: &Candidates) -> Vec<Cell> {
        match self {
            Self::NakedSingle { cell, .. } => vec![grid.locate(cell.into())],
            Self::NakedSubset { house, slots, .. } => {
                grid.houses()[house.into()].cells_at(slots).map(|cell| grid.locate(cell)).collect()
            }
            Self::Fish { in_rows, lines, .. } => {
                let first = if in_rows { 0 } else { grid.houses().size().width };
                lines.iter().flat_map(|line| grid.cells_in(first + line)).collect()
            }
            _ => self.house().map(|house| grid.cells_in(house)).unwrap_or_default(),
        }
    }

    /// The candidates that it rules out, if it fills no cell: these digits, from these cells of
    /// each of these houses.
    fn targets(self, grid: &Candidates) -> (impl Iterator<Item = usize> + use<>, Slots, DigitSet) {
        let one = Slots::only(0);
        let (first, houses, slots, digits) = match self {
            Self::NakedSubset { house, slots, digits } => {
                (house.into(), one, grid.open(house.into()) - slots, digits)
            }
            Self::HiddenSubset { house, slots, digits } => {
                (house.into(), one, slots, DigitSet::from_bits(!digits.bits()))
            }
            Self::Fish { digit, in_rows, lines, crossings } => {
                let side = grid.houses().size().width;
                let first = if in_rows { side } else { 0 };
                (first, crossings, Slots::first(side) - lines, DigitSet::only(digit))
            }
            _ => (0, Slots::EMPTY, Slots::EMPTY, DigitSet::EMPTY),
        };
        (houses.iter().map(move |offset| first + offset), slots, digits)
    }

    /// The cells that would lose candidates.
    pub(super) fn victims(self, grid: &Candidates) -> impl Iterator<Item = usize> {
        let (houses, slots, digits) = self.targets(grid);
        houses.flat_map(move |house| {
            grid.houses()[house].cells_at(grid.places(house, digits) & slots)
        })
    }

    /// Whether it still changes anything.
    pub fn is_open(self, grid: &Candidates) -> bool {
        match self.placement() {
            Some((cell, _)) => grid.digit(cell).is_none(),
            None => self.victims(grid).next().is_some(),
        }
    }

    pub fn apply(self, grid: &mut Candidates) {
        if let Some((cell, digit)) = self.placement() {
            return grid.place(cell, digit);
        }
        let (houses, slots, digits) = self.targets(grid);
        houses.for_each(|house| grid.eliminate_in(house, slots, digits));
    }

    /// One for a single; else one for each cell or line that the pattern is made of.
    pub fn cases(self) -> u32 {
        match self {
            Self::NakedSubset { slots, .. }
            | Self::HiddenSubset { slots, .. }
            | Self::Fish { lines: slots, .. } => slots.len() as u32,
            _ => 1,
        }
    }
}
