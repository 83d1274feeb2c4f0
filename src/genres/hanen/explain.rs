//! Grading a puzzle, and showing its steps to a reader.

use super::board::{Contradiction, HanenBoard};
use super::lines::{LINES, SIZE, triples};
use super::moves::Move;
use super::puzzle::HanenPuzzle;
use crate::base::Cell;
use crate::genres::Solvable;
use crate::solve::digits::DigitSet;
use crate::solve::ladder::{self, Reach};
use crate::solve::sketch::Sketch;
use crate::solve::sums::{DIGITS, Line};
use crate::solve::{Explained, Explanation, Grade, Note, Position, Wording};
use crate::text::{Strings, say};

impl Solvable for HanenPuzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut HanenBoard::new(self.sums(), &self.givens.digits), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(HanenBoard::new(self.sums(), &self.givens.digits))
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(HanenBoard::new(self.sums(), &self.givens.digits)).grid.empty_cells()
    }
}

impl Explained for HanenBoard {
    fn position(&self) -> Position {
        let mut position = self.grid.position();
        for line in 0..LINES {
            let cells = self.grid.cells_in(line);
            let held = self.grid.required(line).iter();
            position.notes.extend(held.map(|digit| Note::Among { cells: cells.clone(), digit }));
            for triple in self.struck[line].iter() {
                let digits = (DIGITS - triples(self.sums[line])[triple]).iter().collect();
                position.notes.insert(Note::NotCombination { cells: cells.clone(), digits });
            }
        }
        position
    }

    fn uses(&self, step: &Move) -> Vec<Cell> {
        match *step {
            Move::Shared(deduction) => deduction.uses(&self.grid),
            Move::Sum(step) => self.grid.cells_in(step.house()),
            Move::Uses(step) => step.uses(self),
            Move::MissingDigits(step) => step.uses(self),
            Move::DigitCount(step) => step.uses(self),
            // It weighs all the rows, or all the columns, together.
            Move::StruckTriple(_) => SIZE.cells().collect(),
            Move::Suppose(supposition) => supposition.uses(self, Self::uses, Self::cells_of),
        }
    }

    fn words(&self, step: &Move, strings: &Strings) -> Wording {
        match *step {
            Move::Shared(deduction) => deduction.describe(&self.grid, strings),
            Move::Sum(step) => {
                step.describe(&self.grid, &self.name(step.house(), strings), strings)
            }
            Move::Uses(step) => step.describe(self, strings),
            Move::MissingDigits(step) => step.describe(self, strings),
            Move::DigitCount(step) => step.describe(self, strings),
            Move::StruckTriple(step) => step.describe(self, strings),
            Move::Suppose(supposition) => supposition.describe(
                self,
                strings,
                |board, step| board.words(step, strings),
                |board, end| board.describe_contradiction(end, strings),
            ),
        }
    }

    fn sketch(&self, step: &Move, strings: &Strings) -> Sketch {
        match *step {
            Move::Shared(deduction) => deduction.sketch(&self.grid, strings),
            Move::Sum(step) => step.sketch(&self.grid, strings),
            Move::Uses(step) => step.sketch(self, strings),
            Move::MissingDigits(step) => step.sketch(self, strings),
            Move::DigitCount(step) => step.sketch(self, strings),
            Move::StruckTriple(step) => step.sketch(self, strings),
            Move::Suppose(supposition) => {
                supposition.sketch(self, strings, Self::follow, Self::mark_contradiction)
            }
        }
    }
}

impl HanenBoard {
    fn describe_contradiction(&self, contradiction: Contradiction, strings: &Strings) -> String {
        match contradiction {
            Contradiction::Shared(shared) => shared.describe(&self.grid, strings),
            Contradiction::Sum { line } => Line::new(&self.grid, &self.sums, line)
                .describe_broken(&self.name(line, strings), strings),
            Contradiction::TooOften { digit } => say!(strings, "hanen.steps.too-often", digit),
            Contradiction::TooSeldom { digit } => say!(strings, "hanen.steps.too-seldom", digit),
        }
    }

    fn cells_of(&self, contradiction: Contradiction) -> Vec<Cell> {
        match contradiction {
            Contradiction::Shared(shared) => shared.cells(&self.grid),
            Contradiction::Sum { line } => self.grid.cells_in(line),
            Contradiction::TooOften { digit } | Contradiction::TooSeldom { digit } => SIZE
                .cells()
                .filter(|&cell| self.grid.options(SIZE.index(cell)).contains(digit))
                .collect(),
        }
    }

    fn follow(&self, step: &Move, sketch: &mut Sketch, strings: &Strings) -> String {
        match *step {
            Move::Shared(deduction) => deduction.follow(&self.grid, sketch, strings),
            Move::Sum(step) => step.follow(&self.grid, sketch, strings),
            Move::Uses(step) => step.follow(self, sketch, strings),
            _ => String::new(),
        }
    }

    fn mark_contradiction(
        &self,
        contradiction: Contradiction,
        sketch: &mut Sketch,
        strings: &Strings,
    ) -> String {
        match contradiction {
            Contradiction::Shared(shared) => shared.mark(&self.grid, sketch, strings),
            Contradiction::Sum { line } => {
                Line::new(&self.grid, &self.sums, line).mark_broken(sketch, strings)
            }
            Contradiction::TooOften { digit } | Contradiction::TooSeldom { digit } => {
                sketch.show(SIZE.cells(), DigitSet::only(digit));
                self.describe_contradiction(contradiction, strings)
            }
        }
    }
}
