//! The techniques in their order, and how their moves are made.

use super::board::SudokuBoard;
use crate::solve::digits::{Candidates, DigitSet, TakesGivens};
use crate::solve::ladder::{self, Rung};
use crate::solve::sudoku::{Rungs, SudokuMove};

pub(super) static LADDER: &[Rung<SudokuBoard>] = &[
    Rungs::LAST_CELL,
    Rungs::BOX_SINGLE,
    Rungs::LINE_SINGLE,
    Rungs::NAKED_SINGLE,
    Rungs::LOCKED_CANDIDATES,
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
    "naked-pair",
    "hidden-pair",
    "naked-subset",
    "x-wing",
    "xy-wing",
    "x-chain",
    "xy-chain",
];

impl ladder::Board for SudokuBoard {
    type Move = SudokuMove;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &SudokuMove) -> bool {
        step.is_open(&self.grid)
    }

    fn apply(&mut self, step: &SudokuMove) {
        step.apply(&mut self.grid);
    }

    fn cases(&self, step: &SudokuMove) -> u32 {
        step.cases()
    }

    fn is_solved(&self) -> bool {
        self.grid.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}

impl TakesGivens for SudokuBoard {
    fn grid_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }

    fn restart(&mut self, givens: &[u8]) {
        self.grid.reset(DigitSet::up_to(self.grid.houses().size().width as u8), givens);
    }
}
