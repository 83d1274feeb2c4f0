//! The XYZ-wing: a cell of three candidates, and two cells of two that it sees.
//!
//! A cell is X, Y or Z. If it is X, a cell that is X or Z must be Z; if it is Y, a cell that is Y
//! or Z must be Z. So one of the three is Z, and Z leaves every cell that sees them all.

use crate::solve::digits::{Candidates, CellSet, DigitSet, Sight};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct XyzWing {
    digit: u8,
    pivot: u8,
    wings: [u8; 2],
}

pub(super) fn find(grid: &Candidates, found: &mut dyn FnMut(XyzWing)) {
    let (pairs, sight) = (grid.cells_with(2), grid.houses().sight());
    for pivot in grid.cells_with(3).iter() {
        let mut wings = (pairs & sight.peers[pivot])
            .iter()
            .filter(|&wing| grid.options(wing).is_subset_of(grid.options(pivot)));
        while let Some(first) = wings.next() {
            for second in wings.clone() {
                let Some(digit) = (grid.options(first) & grid.options(second)).single() else {
                    continue;
                };
                let (pivot, wings) = (pivot as u8, [first as u8, second as u8]);
                let wing = XyzWing { digit, pivot, wings };
                if grid.holders(wing.targets(sight)).next().is_some() {
                    found(wing);
                }
            }
        }
    }
}

impl XyzWing {
    /// The pivot's candidates.
    pub const CASES: u32 = 3;

    pub fn targets(self, sight: &Sight) -> (u8, CellSet) {
        let peers = |cell| sight.peers[usize::from(cell)];
        (self.digit, peers(self.pivot) & peers(self.wings[0]) & peers(self.wings[1]))
    }

    pub fn cells(self) -> Vec<usize> {
        [self.pivot, self.wings[0], self.wings[1]].map(usize::from).to_vec()
    }

    /// The sentence, and where to look.
    pub fn describe(self, grid: &Candidates, victims: &str, strings: &Strings) -> (String, String) {
        let pivot = grid.name(self.pivot, strings);
        let [first, second] = self.wings.map(|wing| {
            let other = grid.options(wing.into()) - DigitSet::only(self.digit);
            let (other, wing) = (strings.one_of(grid.symbols_of(other)), grid.name(wing, strings));
            say!(strings, "sudoku.steps.wing", other, wing, digit = grid.symbol(self.digit))
        });
        let text = sentence!(
            strings,
            "sudoku.steps.xyz-wing",
            pivot,
            digit = grid.symbol(self.digit),
            first,
            second,
            victims
        );
        (text, pivot)
    }

    pub fn sketch(self, grid: &Candidates, strings: &Strings) -> Sketch {
        let (mut sketch, only) = (Sketch::over(grid), DigitSet::only(self.digit));
        let cells = [self.pivot, self.wings[0], self.wings[1]].map(|cell| grid.locate(cell.into()));
        let tags = cells.map(|cell| sketch.letter(cell));
        sketch.shaded.extend(cells);
        sketch.show_all(cells);
        sketch.stress(cells, only);
        sketch.ties = vec![[cells[0], cells[1]], [cells[0], cells[2]]];
        let [first, second] = [1, 2].map(|wing| {
            let other = strings.one_of(grid.symbols_of(grid.options_at(cells[wing]) - only));
            say!(
                strings,
                "sudoku.steps.wing",
                other,
                wing = tags[wing],
                digit = grid.symbol(self.digit)
            )
        });
        sketch.caption = sentence!(
            strings,
            "sudoku.captions.xyz-wing",
            pivot = tags[0],
            digit = grid.symbol(self.digit),
            first,
            second
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn a_digit_leaves_the_cells_that_see_all_three() {
        let drawing = "123 . . 13 . .
                       23  . . .  . .";
        let text = "r1c1 is 3, or 1 (making r1c4 3), or 2 (making r2c1 3). \
                    One of these three cells is 3, so 3 leaves r1c2 and r1c3.";
        assert_eq!(found(6, super::find, drawing), [text]);
    }
}
