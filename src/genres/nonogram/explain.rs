//! Grading a puzzle, and showing its steps to a reader.

use super::board::NonogramBoard;
use super::moves::{LineMove, Move, Reason};
use super::puzzle::NonogramPuzzle;
use super::techniques::suppose::{Refutation, refute};
use super::wording::{Account, line_name};
use crate::base::Cell;
use crate::base::bits::ones;
use crate::genres::Solvable;
use crate::solve::ladder::{Reach, climbed};
use crate::solve::sketch::{Picture, Sketch};
use crate::solve::{Explained, Explanation, Fact, Grade, Position, Wording};
use crate::text::{Strings, say};

impl Solvable for NonogramPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut NonogramBoard::new(self), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(NonogramBoard::new(self))
    }

    fn stall(&self) -> Vec<Cell> {
        climbed(NonogramBoard::new(self)).open_cells()
    }
}

impl NonogramBoard {
    fn refutation(&self, cell: Cell, is_filled: bool) -> Refutation {
        refute(self, cell, is_filled).expect("the move was found on this board")
    }

    fn marked(&self, step: &LineMove) -> impl Iterator<Item = (Cell, bool)> {
        step.found.marks.each().map(|(at, is_filled)| (self.puzzle.cell(step.line, at), is_filled))
    }

    fn name(&self, line: usize, strings: &Strings) -> String {
        line_name(&self.puzzle, line, strings)
    }
}

impl Explained for NonogramBoard {
    fn position(&self) -> Position {
        let row =
            |row| self.marks(row).each().map(move |(column, is)| (Cell::new(row, column), is));
        Position {
            filled: (0..self.puzzle.size.height).flat_map(row).collect(),
            ..Position::default()
        }
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match *step {
            Move::Line(step) => self.puzzle.cells(step.line).collect(),
            Move::Suppose { cell, is_filled, .. } => {
                let Refutation { steps, broken } = self.refutation(cell, is_filled);
                let lines = steps.iter().map(|step| step.line).chain([broken]);
                lines.flat_map(|line| self.puzzle.cells(line)).collect()
            }
        }
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        match *step {
            Move::Line(step) => {
                let account = Account::new(&self.puzzle, &step, strings);
                let is_trivial =
                    matches!(step.found.reason, Reason::FinishedLine | Reason::JustEnough);
                Wording {
                    text: account.text(),
                    place: self.name(step.line, strings),
                    brief: is_trivial.then(|| account.result()),
                    cells: self.marked(&step).map(|mark| mark.0).collect(),
                }
            }
            Move::Suppose { cell: at, is_filled, .. } => {
                let Refutation { steps, broken } = self.refutation(at, is_filled);
                let then = |step: &LineMove| {
                    let result = Account::new(&self.puzzle, step, strings).result();
                    say!(
                        strings,
                        "nonogram.steps.then",
                        line = self.name(step.line, strings),
                        result
                    )
                };
                let steps = Vec::from_iter(steps.iter().map(then)).join(" ");
                let (cell, line) = (strings.cell(at), self.name(broken, strings));
                let text = say!(
                    strings,
                    if is_filled {
                        "nonogram.steps.suppose-filled"
                    } else {
                        "nonogram.steps.suppose-empty"
                    },
                    cell,
                    steps,
                    line
                );
                Wording { text: text.replace("  ", " "), place: cell, brief: None, cells: vec![at] }
            }
        }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        let mut sketch = Sketch::default();
        match *step {
            Move::Line(step) => {
                let (account, line) = (Account::new(&self.puzzle, &step, strings), step.line);
                sketch.caption = account.caption();
                sketch.shaded = self.puzzle.cells(line).collect();
                if step.found.about != 0 && step.found.reason != Reason::LastRun {
                    sketch.dashed =
                        vec![ones(step.found.about).map(|at| self.puzzle.cell(line, at)).collect()];
                }
                let strip = |way| {
                    let is_filled = |at| (way | account.finished()) >> at & 1u64 == 1;
                    Picture::Strip((0..self.puzzle.length(line)).map(is_filled).collect()).kept()
                };
                sketch.list(None, account.ways().into_iter().map(strip));
            }
            Move::Suppose { cell, is_filled, .. } => {
                let Refutation { steps, broken } = self.refutation(cell, is_filled);
                let marks =
                    steps.iter().flat_map(|step| self.marked(step)).chain([(cell, is_filled)]);
                sketch.supposed = marks.map(|(cell, is)| Fact::Filled { cell, is }).collect();
                (sketch.shaded, sketch.dashed) =
                    (self.puzzle.cells(broken).collect(), vec![vec![cell]]);
                let is_row = self.puzzle.is_row(broken);
                let line = say!(
                    strings,
                    if is_row { "nonogram.captions.row" } else { "nonogram.captions.column" }
                );
                sketch.caption = say!(
                    strings,
                    if is_filled {
                        "nonogram.captions.suppose-filled"
                    } else {
                        "nonogram.captions.suppose-empty"
                    },
                    line
                );
            }
        }
        sketch
    }
}
