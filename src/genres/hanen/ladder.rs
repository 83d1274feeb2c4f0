//! The techniques in their order, and how their moves are made.

use super::board::{Contradiction, HanenBoard};
use super::lines::USES;
use super::moves::Move;
use super::techniques::{digit_count, missing_digits, missing_triples, uses};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::suppose::{self, Supposing};
use crate::solve::digits::{Candidates, TakesGivens, fish, singles};
use crate::solve::ladder::{self, Board, Rung};
use crate::solve::sums::{DIGITS, arrangements, combinations, last_cell};

/// Listing more of a line's arrangements than this is `hard` work.
const FEW_ARRANGEMENTS: u32 = 10;

/// No solve times exist for Han'en, so the efforts are judged against Sudoku'board.
pub(super) static LADDER: [Rung<HanenBoard>; 15] = [
    Rung::new("last-cell", Beginner, (80, 60), |board: &mut HanenBoard, moves| {
        last_cell::find(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("naked-single", Beginner, (45, 300), |board: &mut HanenBoard, moves| {
        singles::naked(&board.grid, moves)
    })
    .routine(),
    Rung::new("spent-digit", Beginner, (40, 200), uses::spent).routine(),
    Rung::new("hidden-single", Beginner, (45, 400), |board: &mut HanenBoard, moves| {
        singles::hidden(&mut board.grid, moves);
        uses::last(board, moves);
    })
    .routine(),
    Rung::new("combinations", Easy, (150, 400), |board: &mut HanenBoard, moves| {
        combinations::few(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("missing-digits", Easy, (120, 400), missing_digits::few),
    Rung::new("digit-count", Medium, (300, 900), digit_count::find),
    Rung::new("arrangements", Medium, (300, 700), |board: &mut HanenBoard, moves| {
        arrangements::of_two(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("missing-digits", Medium, (250, 700), missing_digits::many),
    Rung::new("combinations", Medium, (300, 700), |board: &mut HanenBoard, moves| {
        combinations::many(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("arrangements", Medium, (400, 1200), |board: &mut HanenBoard, moves| {
        arrangements::of_more(&mut board.grid, &board.sums, moves);
        moves.retain(|step| board.cases(step) <= FEW_ARRANGEMENTS);
    }),
    Rung::new("missing-triples", Hard, (1200, 2500), missing_triples::find),
    Rung::new("fish", Hard, (2500, 2500), |board: &mut HanenBoard, moves| {
        (2..=3).for_each(|order| fish::find(&board.grid, order, moves));
    }),
    Rung::new("arrangements", Hard, (1200, 2500), |board: &mut HanenBoard, moves| {
        arrangements::of_more(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("suppose", Expert, (5000, 6000), |board: &mut HanenBoard, moves| {
        suppose::find(board, moves)
    }),
];

pub(super) const LESSONS: &[&str] = &[
    "last-cell",
    "spent-digit",
    "hidden-single",
    "combinations",
    "missing-digits",
    "digit-count",
    "arrangements",
    "missing-triples",
    "fish",
    "suppose",
];

impl ladder::Board for HanenBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        &LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match *step {
            Move::Shared(deduction) => deduction.is_open(&self.grid),
            Move::Sum(step) => step.is_open(&self.grid),
            Move::Uses(step) => step.is_open(self),
            Move::MissingDigits(step) => step.is_open(self),
            Move::DigitCount(step) => step.is_open(self),
            Move::StruckTriple(step) => step.is_open(self),
            Move::Suppose(supposition) => supposition.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match *step {
            Move::Shared(deduction) => deduction.apply(&mut self.grid),
            Move::Sum(step) => step.apply(&mut self.grid),
            Move::Uses(step) => step.apply(self),
            Move::MissingDigits(step) => step.apply(self),
            Move::DigitCount(step) => step.apply(self),
            Move::StruckTriple(step) => step.apply(self),
            Move::Suppose(supposition) => supposition.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match *step {
            Move::Shared(deduction) => deduction.cases(),
            Move::Sum(step) => step.cases(&self.grid),
            Move::Uses(_) | Move::DigitCount(_) => 1,
            Move::MissingDigits(step) => step.cases.into(),
            Move::StruckTriple(step) => step.cases.into(),
            Move::Suppose(supposition) => supposition.cases(),
        }
    }

    fn is_solved(&self) -> bool {
        self.grid.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}

impl TakesGivens for HanenBoard {
    fn grid_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }

    fn restart(&mut self, givens: &[u8]) {
        self.grid.reset(DIGITS, givens);
        self.struck = Default::default();
    }
}

impl Supposing for HanenBoard {
    type Contradiction = Contradiction;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Contradiction> {
        if let Some(shared) = self.grid.contradiction() {
            return Some(Contradiction::Shared(shared));
        }
        if let Some(line) = last_cell::broken_line(&mut self.grid, &self.sums) {
            return Some(Contradiction::Sum { line });
        }
        if let Some(digit) = self.written().at_least(USES + 1).lowest() {
            return Some(Contradiction::TooOften { digit });
        }
        (DIGITS - uses::places(self).at_least(USES))
            .lowest()
            .map(|digit| Contradiction::TooSeldom { digit })
    }
}
