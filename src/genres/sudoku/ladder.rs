//! The techniques in their order, and how their moves are made.

use super::board::SudokuBoard;
use super::moves::Move;
use super::shape::CellSet;
use super::techniques::xyz_wing::{self, XyzWing};
use super::techniques::{chains, locked, patterns};
use crate::base::bits::ones;
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{Candidates, DigitSet, TakesGivens, singles};
use crate::solve::ladder::{self, Rung};

pub(super) const LAST_CELL: &str = "last-cell";

pub(super) const BOX_SINGLE: &str = "box-single";

pub(super) const LINE_SINGLE: &str = "line-single";

/// A score point is about ten seconds. The singles' efforts, and the price of locked candidates, are
/// fitted to people's times; the rarer techniques are priced by judgement, so that levels rise.
pub(super) static LADDER: [Rung<SudokuBoard>; 15] = [
    Rung::new(LAST_CELL, Beginner, (45, 0), |board: &mut SudokuBoard, moves| {
        singles::last_cells(&board.grid, moves)
    })
    .routine(),
    Rung::new(BOX_SINGLE, Beginner, (45, 140), |board: &mut SudokuBoard, moves| {
        singles::hidden_in(&mut board.grid, board.shape.boxes(), moves);
    })
    .routine(),
    Rung::new(LINE_SINGLE, Easy, (45, 590), |board: &mut SudokuBoard, moves| {
        singles::hidden_in(&mut board.grid, board.shape.lines(), moves);
    })
    .routine(),
    Rung::new("naked-single", Easy, (45, 1900), |board: &mut SudokuBoard, moves| {
        singles::naked(&board.grid, moves)
    })
    .routine(),
    Rung::new("locked-candidates", Medium, (600, 800), locked::find),
    Rung::new("naked-pair", Hard, (1500, 1500), |board: &mut SudokuBoard, moves| {
        patterns::naked(board, 2, moves)
    }),
    Rung::new("hidden-pair", Hard, (1600, 2000), |board: &mut SudokuBoard, moves| {
        patterns::hidden(board, 2, moves)
    }),
    Rung::new("naked-subset", Hard, (1800, 2000), |board: &mut SudokuBoard, moves| {
        (3..=4).for_each(|order| patterns::naked(board, order, moves));
    }),
    Rung::new("hidden-subset", Hard, (2000, 2500), |board: &mut SudokuBoard, moves| {
        (3..=4).for_each(|order| patterns::hidden(board, order, moves));
    }),
    Rung::new("x-wing", Expert, (3200, 2500), |board: &mut SudokuBoard, moves| {
        patterns::fish(board, 2, moves)
    }),
    Rung::new("xy-wing", Expert, (2800, 2500), chains::xy_wings),
    Rung::new("x-chain", Expert, (3000, 2500), chains::x_chains),
    Rung::new("swordfish", Expert, (3800, 3000), |board: &mut SudokuBoard, moves| {
        patterns::fish(board, 3, moves)
    }),
    Rung::new("xyz-wing", Expert, (3800, 3000), xyz_wing::find),
    Rung::new("xy-chain", Expert, (3000, 3000), chains::xy_chains),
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
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        &LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        match step {
            Move::Shared(deduction) => deduction.is_open(&self.grid),
            _ => self.victims(step).1.next().is_some(),
        }
    }

    fn apply(&mut self, step: &Move) {
        if let Move::Shared(deduction) = step {
            return deduction.apply(&mut self.grid);
        }
        let (digit, victims) = self.victims(step);
        for cell in ones(victims.map(|cell| 1 << cell).sum::<CellSet>()) {
            self.grid.eliminate(cell, DigitSet::only(digit));
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match step {
            Move::Shared(deduction) => deduction.cases(),
            Move::Locked(_) => 1,
            Move::Chain(chain) => chain.cases(),
            Move::XyzWing(_) => XyzWing::CASES,
        }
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
        self.grid.reset(self.shape.digits(), givens);
    }
}
