//! A digit's four uses.
//!
//! A digit that is written four times is spent, and leaves every other cell. One that is written
//! three times, and fits only one more cell, goes there.

use crate::base::Cell;
use crate::genres::hanen::board::HanenBoard;
use crate::genres::hanen::lines::{CELLS, Census, SIZE, USES};
use crate::solve::Wording;
use crate::solve::digits::DigitSet;
use crate::solve::sketch::Sketch;
use crate::text::{Strings, say, sentence};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uses {
    Spent { digit: u8 },
    Last { digit: u8, cell: u8 },
}

/// How many cells hold each digit, or may.
pub(crate) fn places(board: &HanenBoard) -> Census {
    Census::of((0..CELLS).map(|cell| board.grid.options(cell)))
}

fn empty_places(board: &HanenBoard, digit: u8) -> impl Iterator<Item = usize> {
    let fits = move |&cell: &usize| board.grid.options(cell).contains(digit);
    (0..CELLS).filter(fits).filter(|&cell| board.grid.digit(cell).is_none())
}

pub(crate) fn spent<M: From<Uses>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    let spent = board.written().exactly(USES);
    if !spent.is_empty() {
        let digits = (spent & places(board).at_least(USES + 1)).iter();
        moves.extend(digits.map(|digit| M::from(Uses::Spent { digit })));
    }
}

pub(crate) fn last<M: From<Uses>>(board: &mut HanenBoard, moves: &mut Vec<M>) {
    let lacking_one = board.written().exactly(USES - 1);
    if !lacking_one.is_empty() {
        for digit in (lacking_one & places(board).exactly(USES)).iter() {
            let cells = empty_places(board, digit);
            moves.extend(cells.map(|cell| M::from(Uses::Last { digit, cell: cell as u8 })));
        }
    }
}

impl Uses {
    pub fn is_open(self, board: &HanenBoard) -> bool {
        let (Self::Spent { digit } | Self::Last { digit, .. }) = self;
        empty_places(board, digit).next().is_some()
    }

    pub fn apply(self, HanenBoard { grid, .. }: &mut HanenBoard) {
        match self {
            Self::Last { digit, cell } => grid.place(cell.into(), digit),
            Self::Spent { digit } => (0..CELLS).for_each(|cell| {
                if grid.digit(cell).is_none() {
                    grid.eliminate(cell, DigitSet::only(digit));
                }
            }),
        }
    }

    /// The cells that hold the digit, and the last one that can.
    pub fn uses(self, HanenBoard { grid, .. }: &HanenBoard) -> Vec<Cell> {
        let counts = |&cell: &usize| match self {
            Self::Spent { digit } => grid.digit(cell) == Some(digit),
            Self::Last { digit, .. } => grid.options(cell).contains(digit),
        };
        (0..CELLS).filter(counts).map(|cell| grid.locate(cell)).collect()
    }

    pub fn describe(self, board: &HanenBoard, strings: &Strings) -> Wording {
        let (Self::Spent { digit } | Self::Last { digit, .. }) = self;
        let place = say!(strings, "hanen.steps.the-digit", digit);
        if let Self::Last { cell, .. } = self {
            let cell = board.grid.locate(cell.into());
            let name = strings.cell(cell);
            let text = sentence!(strings, "hanen.steps.last-use", digit, cell = name);
            return Wording::placing(text, place, cell, digit, strings);
        }
        Wording {
            text: sentence!(strings, "hanen.steps.spent", digit),
            brief: Some(say!(strings, "hanen.steps.spent-brief", digit)),
            cells: empty_places(board, digit).map(|cell| board.grid.locate(cell)).collect(),
            place,
        }
    }

    pub fn sketch(self, board: &HanenBoard, strings: &Strings) -> Sketch {
        let (Self::Spent { digit } | Self::Last { digit, .. }) = self;
        let (grid, mut sketch) = (&board.grid, Sketch::default());
        sketch.frame(SIZE.cells().filter(|&cell| grid.digit(SIZE.index(cell)) == Some(digit)));
        sketch.caption = match self {
            Self::Spent { .. } => sentence!(strings, "hanen.steps.spent", digit),
            Self::Last { .. } => {
                let mut others = grid.empty_cells();
                others.retain(|&cell| !grid.options_at(cell).contains(digit));
                let is_alone = others.is_empty();
                let by = sketch.rule_out(grid, others, digit, strings);
                sentence!(
                    strings,
                    if is_alone { "hanen.captions.last-of-all" } else { "hanen.captions.last-use" },
                    digit,
                    by
                )
            }
        };
        sketch
    }

    /// Marks a step that follows from a supposition, and tells it in a clause.
    pub fn follow(self, board: &HanenBoard, sketch: &mut Sketch, strings: &Strings) -> String {
        match self {
            Self::Spent { digit } => say!(strings, "hanen.steps.spent-brief", digit),
            Self::Last { digit, cell } => {
                sketch.show(SIZE.cells(), DigitSet::only(digit));
                let tag = sketch.suppose(board.grid.locate(cell.into()), DigitSet::only(digit));
                say!(strings, "hanen.captions.then-last-use", tag, digit)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::first_step;
    use super::*;

    const THREE_SEVENS: &str = "=7 .  .  . . .
                                .  =7 .  . . .
                                .  .  =7 . . . ";

    #[test]
    fn a_digit_written_four_times_leaves_the_rest() {
        assert!(first_step(spent, THREE_SEVENS).is_none());
        let (text, _, after) = first_step(spent, &format!("{THREE_SEVENS} . . . =7")).unwrap();
        assert_eq!(text, "All four 7s are in the grid, so no other cell is 7.");
        assert!(!after.grid.options(CELLS - 1).contains(7));
    }

    #[test]
    fn a_fourth_use_takes_its_only_place() {
        let rest = ". . . -7 -7 -7
                    . . . -7 .  -7
                    . . . -7 -7 ";
        assert!(first_step(last, &format!("{THREE_SEVENS}{rest} .")).is_none());
        let (text, _, after) = first_step(last, &format!("{THREE_SEVENS}{rest} -7")).unwrap();
        assert_eq!(text, "The only place for the fourth 7 is r5c5.");
        assert_eq!(after.grid.digit(28), Some(7));
    }
}
