//! Grading a puzzle, and showing its steps to a reader.

use super::board::{Impasse, KillerBoard};
use super::moves::Move;
use super::puzzle::KillerPuzzle;
use super::wording::{house_name, leftovers, strikes};
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::sudoku::SudokuMove;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl Solvable for KillerPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut KillerBoard::new(self), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(KillerBoard::new(self))
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(KillerBoard::new(self)).grid.empty_cells()
    }
}

impl Explained for KillerBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match step {
            Move::Sudoku(step) => step.uses(&self.grid),
            Move::Sum(step) => self.grid.cells_in(step.house()),
            Move::Leftover(step) => self.shape.locate(leftovers::uses(self, step)),
            Move::Strike(step) => self.shape.locate(strikes::uses(self, step)),
            Move::Suppose(step) => step.uses(self, Self::uses, |board, impasse| match impasse {
                Impasse::Digits(contradiction) => contradiction.cells(&board.grid),
                Impasse::BrokenCage(cage) => board.grid.cells_in(cage),
            }),
        }
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        let name = |house| house_name(self, house, strings);
        match step {
            Move::Sudoku(SudokuMove::Shared(step)) => {
                step.describe_naming(&self.grid, strings, name)
            }
            Move::Sudoku(step) => step.describe(&self.grid, strings),
            Move::Sum(step) => {
                let name = name(step.house());
                let words = step.describe(&self.grid, &name, strings);
                Wording { brief: words.brief.or(step.brief(&self.grid, &name, strings)), ..words }
            }
            Move::Leftover(step) => leftovers::describe(self, step, strings),
            Move::Strike(step) => strikes::describe(self, step, strings),
            Move::Suppose(step) => step.describe(
                self,
                strings,
                |board, step| board.words(step, strings),
                |board, impasse| match impasse {
                    Impasse::Digits(contradiction) => contradiction.describe(&board.grid, strings),
                    Impasse::BrokenCage(cage) => {
                        board.line(cage).describe_broken(&name(cage), strings)
                    }
                },
            ),
        }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        match step {
            Move::Sudoku(step) => step.sketch(&self.grid, strings),
            Move::Sum(step) => step.sketch(&self.grid, strings),
            Move::Leftover(step) => leftovers::sketch(self, step, strings),
            Move::Strike(step) => strikes::sketch(self, step, strings),
            Move::Suppose(step) => step.sketch(
                self,
                strings,
                |board, step, sketch, strings| match step {
                    Move::Sudoku(SudokuMove::Shared(it)) => it.follow(&board.grid, sketch, strings),
                    Move::Sum(step) => step.follow(&board.grid, sketch, strings),
                    _ => String::new(),
                },
                |board, impasse, sketch, strings| match impasse {
                    Impasse::Digits(it) => it.mark(&board.grid, sketch, strings),
                    Impasse::BrokenCage(cage) => board.line(cage).mark_broken(sketch, strings),
                },
            ),
        }
    }
}
