//! The shared deductions in words.

use super::{Candidates, Contradiction, Deduction, DigitSet, Slots};
use crate::base::Cell;
use crate::solve::Wording;
use crate::text::Strings;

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
        let single = |key, place: String, cell: u16, digit: u8| {
            let cell = grid.locate(cell.into());
            let text = strings.sentence(
                key,
                &[("house", &place), ("cell", &strings.cell(cell)), ("digit", &digit)],
            );
            Wording::placing(text, place, cell, digit, strings)
        };
        let mut cells: Vec<Cell> = self.victims(grid).map(|cell| grid.locate(cell)).collect();
        cells.sort();
        let victims = strings.cells(cells.iter().copied());
        let subset = |key, house: u16, slots: Slots, digits: DigitSet| {
            let (place, house) = (name(house.into()), &grid.houses()[house.into()]);
            let members = strings.cells(house.cells_at(slots).map(|cell| grid.locate(cell)));
            let text = strings.sentence(
                key,
                &[
                    ("house", &place),
                    ("cells", &members),
                    ("digits", &strings.all_of(digits.iter())),
                    ("victims", &victims),
                ],
            );
            (text, place)
        };
        let (text, place) = match self {
            Self::LastCell { house, cell, digit } => {
                return single("digits.last-cell", name(house.into()), cell, digit);
            }
            Self::HiddenSingle { house, cell, digit } => {
                return single("digits.hidden-single", name(house.into()), cell, digit);
            }
            Self::NakedSingle { cell, digit } => {
                let place = strings.cell(grid.locate(cell.into()));
                return single("digits.naked-single", place, cell, digit);
            }
            Self::NakedSubset { house, slots, digits } => {
                subset("digits.naked-subset", house, slots, digits)
            }
            Self::HiddenSubset { house, slots, digits } => {
                subset("digits.hidden-subset", house, slots, digits)
            }
            Self::Fish { digit, in_rows, lines, crossings } => {
                let (lines, crossings) =
                    (lines.name_lines(in_rows, strings), crossings.name_lines(!in_rows, strings));
                let text = strings.sentence(
                    "digits.fish",
                    &[
                        ("digit", &digit),
                        ("lines", &lines),
                        ("crossings", &crossings),
                        ("victims", &victims),
                    ],
                );
                (text, lines)
            }
        };
        Wording { text, place, brief: None, cells }
    }
}

impl Wording {
    /// A trivial step that fills `cell`.
    pub fn placing(text: String, place: String, cell: Cell, digit: u8, strings: &Strings) -> Self {
        let brief = strings.fill("digits.is", &[("cell", &strings.cell(cell)), ("digit", &digit)]);
        Self { text, place, brief: Some(brief), cells: vec![cell] }
    }
}

impl Slots {
    /// "row 3", "rows 1 and 4", or the same of columns.
    pub fn name_lines(self, are_rows: bool, strings: &Strings) -> String {
        let key = match (are_rows, self.has_several()) {
            (true, false) => "common.row",
            (false, false) => "common.column",
            (true, true) => "digits.rows",
            (false, true) => "digits.columns",
        };
        let numbers = strings.all_of(self.iter().map(|line| line + 1));
        strings.fill(key, &[("number", &numbers), ("numbers", &numbers)])
    }
}

impl Contradiction {
    /// A clause: "r2c3 has no digit left".
    pub fn describe(self, grid: &Candidates, strings: &Strings) -> String {
        match self {
            Self::NoDigit { cell } => {
                strings.fill("digits.no-digit", &[("cell", &strings.cell(grid.locate(cell)))])
            }
            Self::NoPlace { house, digit } => {
                let house = grid.houses().name(house, strings);
                strings.fill("digits.no-place", &[("house", &house), ("digit", &digit)])
            }
        }
    }
}
