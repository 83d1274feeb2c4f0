//! One more clue: a cell becomes a cage of its own.

use super::cage::{Cage, Operation, Sign};
use super::counter;
use super::puzzle::CalcudokuPuzzle;
use crate::base::Cell;
use crate::genres::cages::connected_groups;
use crate::genres::{Clues, Editable, ExtraClue, Identified, Lettered};
use crate::solve::{Budget, Proof, Solution};

impl Editable for CalcudokuPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let Some(digits) = solution.digits(self.size()) else { return false };
        let side = self.side;
        let has_each = |first: usize, step: usize| {
            (1..=side as u8)
                .all(|digit| (0..side).any(|along| digits[first + along * step] == digit))
        };
        let is_met = |cage: &Cage| {
            let digits = cage.cells.iter().map(|&cell| solution.digit(cell));
            cage.operations(self.hidden)
                .iter()
                .any(|way| way.result(digits.clone()) == Some(cage.target))
        };
        (0..side).all(|line| has_each(line * side, 1) && has_each(line, side))
            && self.cages.iter().all(is_met)
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        let (puzzle, description) = self.split(cell, solution)?;
        Some(ExtraClue { description, clues: Box::new(puzzle) })
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        let in_order = self.size().cells().filter(|cell| cells.contains(cell));
        let split = |puzzle: Self, cell| puzzle.split(cell, solution).map_or(puzzle, |it| it.0);
        Box::new(in_order.fold(self.clone(), split))
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.cages.iter().map(|cage| cage.cells[0]).collect()
    }

    fn prove_with(&self, kept: &[usize], budget: &mut Budget) -> Proof {
        counter::prove(self, &|cage| kept.contains(&cage), budget)
    }
}

impl Lettered for CalcudokuPuzzle {}

impl CalcudokuPuzzle {
    /// Makes `cell` a cage of its own, and gives what is left of its cage new clues.
    fn split(&self, cell: Cell, solution: &Solution) -> Option<(Self, String)> {
        let mut cages = self.cages.clone();
        let whole = cages.swap_remove(self.owners().of(cell));
        let rest = whole.cells.iter().copied().filter(|&other| other != cell).collect();
        let mut left = Vec::new();
        for group in connected_groups(rest, self.size()) {
            let remnant = self.remnant(&whole, group, solution)?;
            left.push(format!("{remnant} at {}", remnant.cells[0]));
            cages.push(remnant);
        }
        if left.is_empty() {
            return None;
        }
        let (digit, left) = (solution.digit(cell), left.join(" and "));
        cages.push(Cage::new(Sign::Equals, digit.into(), vec![cell]));
        let description = format!("a one-cell cage {digit} at {cell} (its {whole} becomes {left})");
        Some((Self::new(self.side, self.hidden, cages), description))
    }

    /// A cage on `cells`, which are left of `whole`, with a clue as like its clue as can be.
    fn remnant(&self, whole: &Cage, cells: Vec<Cell>, solution: &Solution) -> Option<Cage> {
        let result = |operation: Operation, cells: &[Cell]| {
            operation.result(cells.iter().map(|&cell| solution.digit(cell)))
        };
        let fits = |&operation: &Operation| {
            result(operation, &whole.cells) == Some(whole.target)
                && !operation.starts_from_largest()
        };
        let operation = whole.operations(self.hidden).iter().find(fits).unwrap_or(Operation::Add);
        let stays_hidden = whole.sign == Sign::Hidden && self.hidden.has(operation);
        let sign = if stays_hidden { Sign::Hidden } else { Sign::Shown(operation) };
        Some(Cage::new(sign, result(operation, &cells)?, cells))
    }
}
