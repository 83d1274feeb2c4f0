//! Locked candidates: where a box and a line cross.
//!
//! If all of a box's places for a digit lie in one line, the box gives the line its digit, which
//! so leaves the rest of the line. The same holds with the box and the line exchanged.

use crate::solve::digits::{Candidates, CellSet, DigitSet, LONGEST, Sight, Slots};
use crate::solve::sketch::Sketch;
use crate::text::{Strings, sentence};

/// The `digit` of house `source` lies where it crosses house `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked {
    digit: u8,
    source: u8,
    target: u8,
}

pub(super) fn find(grid: &Candidates, found: &mut dyn FnMut(Locked)) {
    let side = grid.houses().size().width;
    find_along(grid, 0, found);
    find_along(grid, side, found);
}

/// Searches the rows or the columns, which start at house `first`.
fn find_along(grid: &Candidates, first: usize, found: &mut dyn FnMut(Locked)) {
    let (houses, first_box) = (grid.houses(), grid.houses().boxes().start);
    let side = houses.size().width;
    // For each line, the boxes that have its empty cells, and the candidates in each of those.
    let mut crossed = [Slots::EMPTY; LONGEST];
    let mut segments = [[DigitSet::EMPTY; LONGEST]; LONGEST];
    let (mut lines, mut boxes) = ([Spread::default(); LONGEST], [Spread::default(); LONGEST]);
    for line in 0..side {
        for cell in houses[first + line].cells_at(grid.open(first + line)) {
            let number = houses.box_of(cell) - first_box;
            segments[line][number] |= grid.options(cell);
            crossed[line] |= Slots::only(number);
        }
        for number in crossed[line].iter() {
            lines[line].add(segments[line][number]);
            boxes[number].add(segments[line][number]);
        }
    }
    for line in 0..side {
        for number in crossed[line].iter() {
            let (in_line, in_box) = (lines[line].twice, boxes[number].twice);
            for digit in (segments[line][number] & ((in_line | in_box) - (in_line & in_box))).iter()
            {
                let (line, crossed) = ((first + line) as u8, (first_box + number) as u8);
                let (source, target) =
                    if in_line.contains(digit) { (crossed, line) } else { (line, crossed) };
                found(Locked { digit, source, target });
            }
        }
    }
}

/// The digits that are in some of a house's segments, and those that are in more than one.
#[derive(Clone, Copy, Default)]
struct Spread {
    once: DigitSet,
    twice: DigitSet,
}

impl Spread {
    fn add(&mut self, segment: DigitSet) {
        self.twice |= self.once & segment;
        self.once |= segment;
    }
}

impl Locked {
    pub fn targets(self, sight: &Sight) -> (u8, CellSet) {
        let cells = |house| sight.house_cells[usize::from(house)];
        (self.digit, cells(self.target) - cells(self.source))
    }

    /// The house in which the digit has only those places.
    pub fn source(self) -> usize {
        self.source.into()
    }

    /// The sentence, and where to look.
    pub fn describe(self, grid: &Candidates, victims: &str, strings: &Strings) -> (String, String) {
        let [source, target] =
            [self.source, self.target].map(|house| grid.houses().name(house.into(), strings));
        let text = sentence!(
            strings,
            "sudoku.steps.locked",
            digit = grid.symbol(self.digit),
            source,
            target,
            victims
        );
        (text, source)
    }

    pub fn sketch(self, grid: &Candidates, strings: &Strings) -> Sketch {
        let mut sketch = Sketch::over(grid);
        let crossed = grid.cells_in(self.target.into());
        let (inside, outside): (Vec<_>, _) =
            grid.open_cells_in(self.source()).into_iter().partition(|cell| crossed.contains(cell));
        sketch.stress(inside, DigitSet::only(self.digit));
        let is_full = outside.is_empty();
        let by = sketch.rule_out(grid, outside, self.digit, strings);
        let source = sketch.shade_house(grid, self.source(), strings);
        let target = sketch.dash_house(grid, self.target.into(), strings);
        sketch.caption = sentence!(
            strings,
            if is_full { "sudoku.captions.locked-in" } else { "sudoku.captions.locked" },
            digit = grid.symbol(self.digit),
            source,
            target,
            by
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::found;

    #[test]
    fn a_box_points_along_a_row() {
        let drawing = ".  .  . .
                       -1 -1 . .";
        assert_eq!(
            found(4, super::find, drawing),
            [
                "The 1 of the top left box must be in row 1, so 1 leaves r1c3 and r1c4.",
                "The 1 of row 2 must be in the top right box, so 1 leaves r1c3 and r1c4.",
            ]
        );
    }

    #[test]
    fn a_column_claims_a_digit_of_a_wide_box() {
        let drawing = ".  . . . . .
                       .  . . . . .
                       -5 . . . . .
                       -5 . . . . .
                       -5 . . . . .
                       -5 . . . . .";
        let text =
            "The 5 of column 1 must be in the top left box, so 5 leaves r1c2, r1c3, r2c2 and r2c3.";
        assert_eq!(found(6, super::find, drawing), [text]);
    }
}
