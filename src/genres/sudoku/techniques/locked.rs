//! Locked candidates: where a box and a line cross.
//!
//! If all of a box's places for a digit lie in one line, the box gives the line its digit, which
//! so leaves the rest of the line. The same holds with the box and the line exchanged.

use crate::genres::sudoku::board::SudokuBoard;
use crate::genres::sudoku::shape::{CellSet, LARGEST_SIDE, Shape};
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, sentence};

/// The most boxes that a line crosses.
const MOST_SEGMENTS: usize = 3;

/// The `digit` of house `source` lies where it crosses house `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked {
    digit: u8,
    source: u8,
    target: u8,
}

pub(crate) fn find<M: From<Locked>>(board: &mut SudokuBoard, moves: &mut Vec<M>) {
    let (side, size) = (board.shape.side, board.shape.box_size);
    find_along(board, 0, size.width, size.height, moves);
    find_along(board, side, size.height, size.width, moves);
}

/// Searches the rows or the columns, which start at house `first`. A box takes `length` cells from
/// each of `breadth` lines, and so a line crosses `breadth` boxes.
fn find_along<M: From<Locked>>(
    board: &SudokuBoard,
    first: usize,
    length: usize,
    breadth: usize,
    moves: &mut Vec<M>,
) {
    let SudokuBoard { shape, grid } = board;
    let mut segments = [[DigitSet::EMPTY; MOST_SEGMENTS]; LARGEST_SIDE];
    for (line, segments) in segments[..shape.side].iter_mut().enumerate() {
        let mut options = shape.houses[first + line].cells().map(|cell| grid.options(cell));
        for segment in &mut segments[..breadth] {
            options.by_ref().take(length).for_each(|digits| *segment |= digits);
        }
    }
    for (band, lines) in segments[..shape.side].chunks(breadth).enumerate() {
        let in_boxes: [_; MOST_SEGMENTS] =
            std::array::from_fn(|part| repeated(lines.iter().map(|line| line[part])));
        for (offset, segments) in lines.iter().enumerate() {
            let (line, in_line) = (first + band * breadth + offset, repeated(*segments));
            for (part, (&here, in_box)) in segments.iter().zip(in_boxes).enumerate() {
                for digit in (here & ((in_line | in_box) - (in_line & in_box))).iter() {
                    let crossed = shape.box_of(grid.locate(shape.houses[line].cell(part * length)));
                    let (line, crossed) = (line as u8, crossed as u8);
                    let (source, target) =
                        if in_line.contains(digit) { (crossed, line) } else { (line, crossed) };
                    moves.push(M::from(Locked { digit, source, target }));
                }
            }
        }
    }
}

/// The digits that are in more than one of `segments`.
fn repeated(segments: impl IntoIterator<Item = DigitSet>) -> DigitSet {
    let count = |(once, twice), digits| (once | digits, twice | (once & digits));
    segments.into_iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), count).1
}

impl Locked {
    pub fn targets(self, shape: &Shape) -> (u8, CellSet) {
        let cells = |house| shape.house_cells[usize::from(house)];
        (self.digit, cells(self.target) & !cells(self.source))
    }

    /// The house in which the digit has only those places.
    pub fn source(self) -> usize {
        self.source.into()
    }

    /// The sentence, and where to look.
    pub fn describe(
        self,
        board: &SudokuBoard,
        victims: &str,
        strings: &Strings,
    ) -> (String, String) {
        let [source, target] =
            [self.source, self.target].map(|house| board.shape.houses.name(house.into(), strings));
        let text =
            sentence!(strings, "sudoku.steps.locked", digit = self.digit, source, target, victims);
        (text, source)
    }

    pub fn sketch(self, SudokuBoard { grid, .. }: &SudokuBoard, strings: &Strings) -> Sketch {
        let mut sketch = Sketch::default();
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
            digit = self.digit,
            source,
            target,
            by
        );
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::super::found;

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
