//! The shared deductions in words.

use std::fmt::Display;

use super::{Candidates, Contradiction, Deduction, Slots};
use crate::base::Cell;
use crate::solve::Wording;
use crate::text::{Strings, say, sentence};

impl Deduction {
    /// Describes the deduction before it is made.
    pub fn describe(self, grid: &Candidates, strings: &Strings) -> Wording {
        self.describe_naming(grid, strings, |house| grid.houses().name(house, strings))
    }

    /// Like [`Self::describe`], for a genre that has names of its own for houses.
    pub fn describe_naming(
        self,
        grid: &Candidates,
        strings: &Strings,
        name: impl Fn(usize) -> String,
    ) -> Wording {
        if let Some((index, digit)) = self.placement() {
            let (cell, house) = (strings.cell(grid.locate(index)), self.house().map(&name));
            let digit = grid.symbol(digit);
            let text = sentence!(
                strings,
                match self {
                    Self::LastCell { .. } => "digits.last-cell",
                    Self::HiddenSingle { .. } => "digits.hidden-single",
                    _ => "digits.naked-single",
                },
                house = house.as_deref().unwrap_or_default(),
                cell,
                digit
            );
            return Wording::placing(
                text,
                house.unwrap_or(cell),
                grid.locate(index),
                digit,
                strings,
            );
        }
        let mut cells: Vec<Cell> = self.victims(grid).map(|cell| grid.locate(cell)).collect();
        cells.sort();
        let victims = strings.cells(cells.iter().copied());
        let (text, place) = match self {
            Self::NakedSubset { house, slots, digits }
            | Self::HiddenSubset { house, slots, digits } => {
                let members =
                    grid.houses()[house.into()].cells_at(slots).map(|cell| grid.locate(cell));
                let (house, digits) = (name(house.into()), strings.all_of(grid.symbols_of(digits)));
                let is_naked = matches!(self, Self::NakedSubset { .. });
                let text = sentence!(
                    strings,
                    if is_naked { "digits.naked-subset" } else { "digits.hidden-subset" },
                    house,
                    cells = strings.cells(members),
                    digits,
                    victims
                );
                (text, house)
            }
            Self::Fish { digit, in_rows, lines, crossings } => {
                let (lines, crossings) =
                    (lines.name_lines(in_rows, strings), crossings.name_lines(!in_rows, strings));
                let digit = grid.symbol(digit);
                let text = sentence!(strings, "digits.fish", digit, lines, crossings, victims);
                (text, lines)
            }
            _ => Default::default(),
        };
        Wording { text, place, brief: None, cells }
    }
}

impl Wording {
    /// A trivial step that fills `cell`.
    pub fn placing(
        text: String,
        place: String,
        cell: Cell,
        digit: impl Display,
        strings: &Strings,
    ) -> Self {
        let brief = say!(strings, "digits.is", cell = strings.cell(cell), digit);
        Self { text, place, brief: Some(brief), cells: vec![cell] }
    }
}

impl Slots {
    /// "row 3", "rows 1 and 4", or the same of columns.
    pub fn name_lines(self, are_rows: bool, strings: &Strings) -> String {
        let numbers = strings.all_of(self.iter().map(|line| line + 1));
        say!(
            strings,
            match (are_rows, self.has_several()) {
                (true, false) => "common.row",
                (false, false) => "common.column",
                (true, true) => "digits.rows",
                (false, true) => "digits.columns",
            },
            number = numbers,
            numbers
        )
    }
}

impl Contradiction {
    /// A clause: "r2c3 has no digit left".
    pub fn describe(self, grid: &Candidates, strings: &Strings) -> String {
        match self {
            Self::NoDigit { cell } => {
                say!(strings, "digits.no-digit", cell = strings.cell(grid.locate(cell)))
            }
            Self::NoPlace { house, digit } => {
                let house = grid.houses().name(house, strings);
                say!(strings, "digits.no-place", house, digit = grid.symbol(digit))
            }
        }
    }
}
