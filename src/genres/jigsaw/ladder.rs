//! Sudoku's ladder over regions, with the law of leftovers.

use super::board::{JigsawBoard, Move};
use super::leftovers;
use crate::solve::Level::{Hard, Medium};
use crate::solve::digits::{Candidates, TakesGivens};
use crate::solve::ladder::{self, Rung};
use crate::solve::sudoku::Rungs;

pub(super) static LADDER: &[Rung<JigsawBoard>] = &[
    Rungs::LAST_CELL,
    Rungs::BOX_SINGLE,
    Rungs::LINE_SINGLE,
    Rungs::NAKED_SINGLE,
    // A region lies along a line for longer than a box does, so these come several to a glance.
    Rungs::LOCKED_CANDIDATES.at(Medium, (200, 300)),
    Rung::new("leftovers", Hard, (1400, 1500), |board: &mut JigsawBoard, moves| {
        let found = leftovers::find(board.layout.bands(), &board.grid);
        moves.extend(found.map(Move::Leftovers));
    }),
    Rungs::NAKED_PAIR,
    Rungs::HIDDEN_PAIR,
    Rungs::NAKED_SUBSET,
    Rungs::HIDDEN_SUBSET,
    Rungs::X_WING,
    Rungs::XY_WING,
    Rungs::X_CHAIN,
    Rungs::SWORDFISH,
    Rungs::XYZ_WING,
    Rungs::XY_CHAIN,
];

pub(super) const LESSONS: &[&str] = &[
    "last-cell",
    "box-single",
    "line-single",
    "naked-single",
    "locked-candidates",
    "leftovers",
    "naked-pair",
    "hidden-pair",
    "xy-wing",
    "x-chain",
    "xy-chain",
];

impl ladder::Board for JigsawBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match step {
            Move::Sudoku(step) => step.is_open(&self.grid),
            Move::Leftovers(step) => step.is_open(&self.grid),
        }
    }

    fn apply(&mut self, step: &Move) {
        match step {
            Move::Sudoku(step) => step.apply(&mut self.grid),
            Move::Leftovers(step) => step.apply(&mut self.grid),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match step {
            Move::Sudoku(step) => step.cases(),
            Move::Leftovers(step) => step.cases(),
        }
    }

    fn is_solved(&self) -> bool {
        self.grid.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}

impl TakesGivens for JigsawBoard {
    fn grid_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }

    fn restart(&mut self, givens: &[u8]) {
        self.grid.reset(self.layout.digits(), givens);
    }
}
