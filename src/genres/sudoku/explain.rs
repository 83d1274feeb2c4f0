//! Grading a puzzle, and showing its steps to a reader.

use super::board::SudokuBoard;
use super::puzzle::SudokuPuzzle;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::sudoku::SudokuMove;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl SudokuPuzzle {
    fn board(&self) -> SudokuBoard {
        let mut board = SudokuBoard::new(self.shape, &self.givens.digits);
        board.grid.symbols = self.symbols();
        board
    }
}

impl Solvable for SudokuPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut self.board(), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(self.board())
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(self.board()).grid.empty_cells()
    }
}

impl Explained for SudokuBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &SudokuMove) -> Vec<Cell> {
        step.uses(&self.grid)
    }

    fn words(&self, step: &SudokuMove, strings: &Strings) -> Wording {
        step.describe(&self.grid, strings)
    }

    fn sketch(&self, step: &SudokuMove, strings: &Strings) -> Sketch {
        step.sketch(&self.grid, strings)
    }
}
