//! Grading a puzzle, and showing its steps to a reader.

use super::board::SudokuBoard;
use super::moves::Move;
use super::puzzle::SudokuPuzzle;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::{Explained, Explanation, Grade, Position, Wording};
use crate::text::Strings;

impl Solvable for SudokuPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut SudokuBoard::new(self.shape, &self.givens.digits), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(SudokuBoard::new(self.shape, &self.givens.digits))
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(SudokuBoard::new(self.shape, &self.givens.digits)).grid.empty_cells()
    }
}

impl Explained for SudokuBoard {
    fn position(&self) -> Position {
        self.grid.position()
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        let cells = match step {
            Move::Shared(deduction) => return deduction.uses(&self.grid),
            Move::Locked(locked) => return self.grid.cells_in(locked.source()),
            Move::Chain(chain) => chain.cells(),
            Move::XyzWing(wing) => wing.cells(),
        };
        cells.into_iter().map(|cell| self.grid.locate(cell)).collect()
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        let cells: Vec<_> = self.victims(step).1.map(|cell| self.grid.locate(cell)).collect();
        let victims = strings.cells(cells.iter().copied());
        let (text, place) = match step {
            Move::Shared(deduction) => return deduction.describe(&self.grid, strings),
            Move::Locked(locked) => locked.describe(self, &victims, strings),
            Move::Chain(chain) => chain.describe(self, &victims, strings),
            Move::XyzWing(wing) => wing.describe(self, &victims, strings),
        };
        Wording { text, place, brief: None, cells }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        match step {
            Move::Shared(deduction) => deduction.sketch(&self.grid, strings),
            Move::Locked(locked) => locked.sketch(self, strings),
            Move::Chain(chain) => chain.sketch(self, strings),
            Move::XyzWing(wing) => wing.sketch(self, strings),
        }
    }
}
