//! Grading a puzzle, and showing its steps to a reader.

use super::board::{Impasse, KakuroBoard};
use super::moves::Move;
use super::puzzle::KakuroPuzzle;
use super::wording::run_name;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl Solvable for KakuroPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut KakuroBoard::new(self), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(KakuroBoard::new(self))
    }

    fn stall(&self) -> Vec<Cell> {
        let mut board = KakuroBoard::new(self);
        ladder::climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
        let is_empty = |&cell: &Cell| board.grid.digit(self.field.size.index(cell)).is_none();
        self.field.white_cells().filter(is_empty).collect()
    }
}

impl Explained for KakuroBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match *step {
            Move::Digits(step) => step.uses(&self.grid),
            Move::Sum(step) => self.grid.cells_in(step.house()),
            Move::Crossing(step) => step.uses(self),
            Move::Region(step) => step.uses(self),
            Move::Suppose(step) => step.uses(self, Self::uses, |board, impasse| match impasse {
                Impasse::Digits(contradiction) => contradiction.cells(&board.grid),
                Impasse::BrokenRun(run) => board.grid.cells_in(run),
            }),
        }
    }

    /// Describes a step before it is made.
    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        let board = self;
        let name = |run| run_name(board, run, strings);
        match *step {
            Move::Digits(step) => step.describe_naming(&board.grid, strings, name),
            Move::Sum(step) => {
                let name = name(step.house());
                let words = step.describe(&board.grid, &name, strings);
                Wording { brief: words.brief.or(step.brief(&board.grid, &name, strings)), ..words }
            }
            Move::Crossing(step) => step.describe(board, strings),
            Move::Region(step) => step.describe(board, strings),
            Move::Suppose(step) => step.describe(
                board,
                strings,
                |board, step| board.words(step, strings),
                |board, impasse| match impasse {
                    Impasse::Digits(contradiction) => contradiction.describe(&board.grid, strings),
                    Impasse::BrokenRun(run) => {
                        board.line(run).describe_broken(&run_name(board, run, strings), strings)
                    }
                },
            ),
        }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        match *step {
            Move::Digits(step) => step.sketch(&self.grid, strings),
            Move::Sum(step) => step.sketch(&self.grid, strings),
            Move::Crossing(step) => step.sketch(self, strings),
            Move::Region(step) => step.sketch(self, strings),
            Move::Suppose(step) => step.sketch(
                self,
                strings,
                |board, step, sketch, strings| match *step {
                    Move::Digits(step) => step.follow(&board.grid, sketch, strings),
                    Move::Sum(step) => step.follow(&board.grid, sketch, strings),
                    Move::Crossing(step) => step.follow(board, sketch, strings),
                    Move::Region(_) | Move::Suppose(_) => String::new(),
                },
                |board, impasse, sketch, strings| match impasse {
                    Impasse::Digits(contradiction) => {
                        contradiction.mark(&board.grid, sketch, strings)
                    }
                    Impasse::BrokenRun(run) => board.line(run).mark_broken(sketch, strings),
                },
            ),
        }
    }
}
