//! The techniques in their order, and how their moves are made.

use super::board::{Impasse, KakuroBoard};
use super::moves::Move;
use super::techniques::{crossing, region_sum};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::suppose::{self, Supposing};
use crate::solve::digits::{Candidates, singles, subsets};
use crate::solve::ladder::{self, Rung};
use crate::solve::sums::{arrangements, combinations, last_cell, limits, needed_digit};

pub const LAST_CELL: &str = "last-cell";

pub const NAKED_SINGLE: &str = "naked-single";

pub const CROSSING: &str = "crossing";

pub const NAKED_TRIPLE: &str = "naked-triple";

pub const REGION_SUM: &str = "region-sum";

pub const SUPPOSE: &str = "suppose";

pub static LADDER: &[Rung<KakuroBoard>] = &[
    Rung::new(LAST_CELL, Beginner, (10, 10), |board: &mut KakuroBoard, moves| {
        last_cell::find(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new(NAKED_SINGLE, Beginner, (10, 10), |board: &mut KakuroBoard, moves| {
        singles::naked(&board.grid, moves);
    })
    .routine(),
    Rung::new(CROSSING, Beginner, (20, 40), crossing::of_one_combination).routine(),
    Rung::new(CROSSING, Easy, (35, 80), crossing::of_few_combinations).routine(),
    Rung::new("combinations", Easy, (25, 80), |board: &mut KakuroBoard, moves| {
        combinations::few(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("two-cells", Easy, (25, 80), |board: &mut KakuroBoard, moves| {
        arrangements::of_two(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("needed-digit", Medium, (80, 200), |board: &mut KakuroBoard, moves| {
        needed_digit::find(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("naked-pair", Medium, (80, 200), |board: &mut KakuroBoard, moves| {
        subsets::naked(&mut board.grid, 2, moves);
    }),
    Rung::new("limits", Medium, (80, 200), |board: &mut KakuroBoard, moves| {
        limits::plain(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("combinations", Medium, (80, 200), |board: &mut KakuroBoard, moves| {
        combinations::many(&mut board.grid, &board.sums, moves);
    }),
    Rung::new(NAKED_TRIPLE, Hard, (150, 400), |board: &mut KakuroBoard, moves| {
        subsets::naked(&mut board.grid, 3, moves);
    }),
    Rung::new("limits", Hard, (150, 400), |board: &mut KakuroBoard, moves| {
        limits::crowded(&mut board.grid, &board.sums, moves);
    }),
    Rung::new("arrangements", Hard, (150, 400), |board: &mut KakuroBoard, moves| {
        arrangements::of_more(&mut board.grid, &board.sums, moves);
    }),
    Rung::new(REGION_SUM, Expert, (700, 1400), |board: &mut KakuroBoard, moves| {
        region_sum::find(board, moves);
    }),
    Rung::new(SUPPOSE, Expert, (800, 1400), |board: &mut KakuroBoard, moves| {
        suppose::find(board, moves)
    }),
];

pub(super) const LESSONS: &[&str] = &[
    "last-cell",
    "crossing",
    "combinations",
    "two-cells",
    "needed-digit",
    "naked-pair",
    "limits",
    "arrangements",
    "region-sum",
    "suppose",
];

impl ladder::Board for KakuroBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match *step {
            Move::Digits(step) => step.is_open(&self.grid),
            Move::Sum(step) => step.is_open(&self.grid),
            Move::Crossing(step) => step.is_open(self),
            Move::Region(step) => self.grid.digit(step.cell()).is_none(),
            Move::Suppose(step) => step.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match *step {
            Move::Digits(step) => step.apply(&mut self.grid),
            Move::Sum(step) => step.apply(&mut self.grid),
            Move::Crossing(step) => self.grid.place(step.cell(), step.digit),
            Move::Region(step) => self.grid.place(step.cell(), step.digit),
            Move::Suppose(step) => step.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match *step {
            Move::Digits(step) => step.cases(),
            Move::Sum(step) => step.cases(&self.grid),
            Move::Crossing(step) => step.cases(self),
            Move::Region(step) => step.cases(),
            Move::Suppose(step) => step.cases(),
        }
    }

    fn is_solved(&self) -> bool {
        self.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns() + self.unclued
    }
}

impl Supposing for KakuroBoard {
    type Contradiction = Impasse;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Impasse> {
        let broken = last_cell::broken_line(&mut self.grid, &self.sums).map(Impasse::BrokenRun);
        broken.or_else(|| self.grid.contradiction().map(Impasse::Digits))
    }
}
