//! The techniques in their order, and how their moves are made.

use super::board::{Impasse, KillerBoard};
use super::moves::Move;
use super::techniques::{claims, confined, leftovers, neighbours};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::Candidates;
use crate::solve::digits::suppose::{self, Supposing};
use crate::solve::ladder::{Board, Rung};
use crate::solve::sudoku::Rungs;
use crate::solve::sums::{arrangements, combinations, last_cell, needed_digit};

/// The effort of making a step at each level, and of searching for it.
const BEGINNER: (u32, u32) = (20, 20);
const EASY: (u32, u32) = (40, 100);
const MEDIUM: (u32, u32) = (100, 300);
const HARD: (u32, u32) = (250, 800);
const EXPERT: (u32, u32) = (800, 2000);
/// The effort of taking in a cage, for each doubling of the ways to fill it.
const PER_DOUBLING: u32 = 100;

pub(super) static LADDER: &[Rung<KillerBoard>] = &[
    Rung::new("cage-last-cell", Beginner, BEGINNER, |board: &mut KillerBoard, moves| {
        last_cell::find(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rungs::LAST_CELL.at(Beginner, BEGINNER),
    Rungs::NAKED_SINGLE.at(Beginner, BEGINNER),
    Rung::new("one-combination", Beginner, BEGINNER, |board: &mut KillerBoard, moves| {
        combinations::one(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rungs::BOX_SINGLE.at(Beginner, BEGINNER),
    Rungs::LINE_SINGLE.at(Easy, EASY),
    Rung::new("rule-of-45", Easy, EASY, leftovers::one_in_a_house).routine(),
    Rung::new("combinations", Easy, EASY, |board: &mut KillerBoard, moves| {
        combinations::few(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("two-cells", Easy, EASY, |board: &mut KillerBoard, moves| {
        arrangements::of_two(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("wide-45", Medium, MEDIUM, leftovers::one_in_several_houses).routine(),
    Rung::new("needed-digit", Medium, MEDIUM, |board: &mut KillerBoard, moves| {
        needed_digit::find(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rung::new("cage-claim", Medium, MEDIUM, claims::find).routine(),
    Rung::new("combinations", Medium, MEDIUM, |board: &mut KillerBoard, moves| {
        combinations::many(&mut board.grid, &board.sums, moves);
    })
    .routine(),
    Rungs::LOCKED_CANDIDATES.at(Medium, MEDIUM),
    Rungs::NAKED_PAIR.at(Medium, MEDIUM),
    Rung::new("leftover-cage", Hard, HARD, leftovers::as_a_cage),
    Rung::new("confined-digit", Hard, HARD, confined::find),
    Rung::new("two-cages", Hard, HARD, neighbours::clashes),
    Rung::new("arrangements", Hard, HARD, |board, moves| {
        arrangements::of_more(&mut board.grid, &board.sums, moves);
    }),
    Rungs::HIDDEN_PAIR.at(Hard, HARD),
    Rung::new("killer-pair", Hard, HARD, neighbours::pairs),
    Rungs::NAKED_SUBSET.at(Hard, HARD),
    Rungs::HIDDEN_SUBSET.at(Hard, HARD),
    Rung::new("in-and-out", Expert, EXPERT, leftovers::on_both_sides),
    Rung::new("leftover-cage", Expert, EXPERT, leftovers::as_a_large_cage),
    Rungs::X_WING.at(Expert, EXPERT),
    Rungs::XY_WING.at(Expert, EXPERT),
    Rungs::X_CHAIN.at(Expert, EXPERT),
    Rungs::SWORDFISH.at(Expert, EXPERT),
    Rungs::XYZ_WING.at(Expert, EXPERT),
    Rungs::XY_CHAIN.at(Expert, EXPERT),
    Rung::new("suppose", Expert, EXPERT, |board, moves| suppose::find(board, moves)),
];

pub(super) const LESSONS: &[&str] = &[
    "cage-last-cell",
    "one-combination",
    "rule-of-45",
    "combinations",
    "two-cells",
    "wide-45",
    "cage-claim",
    "leftover-cage",
    "confined-digit",
    "two-cages",
    "killer-pair",
    "in-and-out",
    "suppose",
];

impl Board for KillerBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match step {
            Move::Sudoku(step) => step.is_open(&self.grid),
            Move::Sum(step) => step.is_open(&self.grid),
            Move::Leftover(step) => step.is_open(&self.grid),
            Move::Strike(step) => step.is_open(self),
            Move::Suppose(step) => step.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match step {
            Move::Sudoku(step) => step.apply(&mut self.grid),
            Move::Sum(step) => step.apply(&mut self.grid),
            Move::Leftover(step) => step.apply(&mut self.grid),
            Move::Strike(step) => step.apply(&mut self.grid),
            Move::Suppose(step) => step.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match step {
            Move::Sudoku(step) => step.cases(),
            Move::Sum(step) => step.cases(&self.grid),
            Move::Leftover(step) => step.cases.into(),
            Move::Strike(step) => step.cases.into(),
            Move::Suppose(step) => step.cases(),
        }
    }

    fn is_solved(&self) -> bool {
        self.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }

    fn base_effort(&self) -> u32 {
        let ways = self.every_cage().map(|cage| {
            let orders: u64 = (1..=self.grid.open(cage).len() as u64).product();
            (self.line(cage).plain_sets().count() as u64 * orders).max(1)
        });
        // The square gives the logarithm in halves.
        ways.map(|ways| PER_DOUBLING * ways.pow(2).ilog2() / 2).sum()
    }
}

impl Supposing for KillerBoard {
    type Contradiction = Impasse;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Impasse> {
        let broken = last_cell::broken_line(&mut self.grid, &self.sums).map(Impasse::BrokenCage);
        broken.or_else(|| self.grid.contradiction().map(Impasse::Digits))
    }
}
