//! Grading a puzzle, and showing its steps to a reader.

use super::board::{JigsawBoard, Move};
use super::puzzle::JigsawPuzzle;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl Solvable for JigsawPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut JigsawBoard::new(&self.layout, &self.givens.digits), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(JigsawBoard::new(&self.layout, &self.givens.digits))
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(JigsawBoard::new(&self.layout, &self.givens.digits)).grid.empty_cells()
    }
}

impl Explained for JigsawBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match step {
            Move::Sudoku(step) => step.uses(&self.grid),
            Move::Leftovers(step) => step.uses(&self.grid),
        }
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        match step {
            Move::Sudoku(step) => step.describe(&self.grid, strings),
            Move::Leftovers(step) => step.describe(&self.grid, strings),
        }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        match step {
            Move::Sudoku(step) => step.sketch(&self.grid, strings),
            Move::Leftovers(step) => step.sketch(&self.grid, strings),
        }
    }
}
