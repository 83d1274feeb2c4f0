//! The techniques in their order, and how their moves are made.

use super::board::FutoshikiBoard;
use super::limit::{Ground, Move};
use super::puzzle::Sign;
use super::techniques::{chain, extremes, fork, places, sign};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::suppose::{self, Supposing};
use crate::solve::digits::{self, Candidates, fish, singles, subsets};
use crate::solve::ladder::{Board, Rung};

pub(super) const EXTREMES: &str = "extremes";
pub(super) const FORK: &str = "fork";

/// No solve times exist for Futoshiki, so the efforts are judged against Sudoku's.
pub(super) static LADDER: &[Rung<FutoshikiBoard>] = &[
    Rung::new("naked-single", Beginner, (35, 100), |board: &mut FutoshikiBoard, moves| {
        singles::naked(&board.grid, moves);
    })
    .routine(),
    Rung::new("hidden-single", Beginner, (45, 200), |board: &mut FutoshikiBoard, moves| {
        singles::hidden(&mut board.grid, moves);
    })
    .routine(),
    Rung::new("sign", Beginner, (30, 100), sign::find).routine(),
    Rung::new(EXTREMES, Beginner, (100, 0), extremes::find).routine(),
    Rung::new("chain", Easy, (80, 600), chain::find).routine(),
    Rung::new("naked-pair", Medium, (900, 1500), |board: &mut FutoshikiBoard, moves| {
        subsets::simplest_naked(&mut board.grid, 2, moves);
    }),
    Rung::new("hidden-pair", Medium, (1100, 1800), |board: &mut FutoshikiBoard, moves| {
        subsets::simplest_hidden(&mut board.grid, 2, moves);
    }),
    Rung::new("places", Medium, (1100, 1800), places::find),
    Rung::new(FORK, Hard, (2400, 3000), fork::find),
    Rung::new("naked-subset", Hard, (2600, 3000), |board: &mut FutoshikiBoard, moves| {
        (3..=4).for_each(|order| subsets::simplest_naked(&mut board.grid, order, moves));
    }),
    Rung::new("hidden-subset", Hard, (2800, 3500), |board: &mut FutoshikiBoard, moves| {
        (3..=4).for_each(|order| subsets::simplest_hidden(&mut board.grid, order, moves));
    }),
    Rung::new("x-wing", Expert, (6500, 6000), |board: &mut FutoshikiBoard, moves| {
        fish::simplest(&board.grid, 2, moves);
    }),
    Rung::new("swordfish", Expert, (7000, 7000), |board: &mut FutoshikiBoard, moves| {
        fish::simplest(&board.grid, 3, moves);
    }),
    Rung::new("suppose", Expert, (6000, 7000), |board: &mut FutoshikiBoard, moves| {
        suppose::find(board, moves);
    }),
];

pub(super) const LESSONS: &[&str] = &[
    "hidden-single",
    "sign",
    EXTREMES,
    "chain",
    "naked-pair",
    "places",
    FORK,
    "naked-subset",
    "suppose",
];

impl Board for FutoshikiBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match *step {
            Move::Shared(deduction) => deduction.is_open(&self.grid),
            Move::Extreme(way) => !extremes::victims(self, way).is_empty(),
            Move::Limit(limit, _) => limit.is_open(self),
            Move::Suppose(supposition) => supposition.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match *step {
            Move::Shared(deduction) => deduction.apply(&mut self.grid),
            Move::Extreme(way) => extremes::apply(self, way),
            Move::Limit(limit, _) => _ = self.grid.eliminate(limit.cell(), limit.barred()),
            Move::Suppose(supposition) => supposition.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match *step {
            Move::Shared(deduction) => deduction.cases(),
            Move::Limit(_, Ground::Places { line, digit }) => {
                places::of(self, line.into(), digit).len() as u32
            }
            Move::Limit(_, Ground::Fork { slots, .. }) => slots.len() as u32,
            Move::Extreme(_) | Move::Limit(..) => 1,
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

pub(super) enum Contradiction {
    Shared(digits::Contradiction),
    /// Two written digits break it.
    Sign(Sign),
}

impl Supposing for FutoshikiBoard {
    type Contradiction = Contradiction;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Contradiction> {
        self.grid.contradiction().map(Contradiction::Shared).or_else(|| {
            let is_broken = |sign: &&Sign| {
                self.grid.digit(sign[1]).is_some()
                    && self.grid.digit(sign[0]) > self.grid.digit(sign[1])
            };
            self.signs.iter().find(is_broken).copied().map(Contradiction::Sign)
        })
    }
}
