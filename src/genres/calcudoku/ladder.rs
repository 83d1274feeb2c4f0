//! The Calcudoku ladder.

use super::board::CalcudokuBoard;
use super::effort::{self, BEGINNER, EASY, EXPERT, HARD, MEDIUM};
use super::marks::Marks;
use super::moves::Measure::{Parity, Product, Sum};
use super::moves::Move;
use super::notes::{MANY, SEVERAL};
use super::techniques::{cage_line, combinations, last_cell, totals, two_cages};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{fish, singles, subsets, suppose};
use crate::solve::ladder::{Board, Rung};

pub(super) const SINGLE_CELL: &str = "single-cell";
const CAGE_LAST_CELL: &str = "cage-last-cell";
const NAKED_SINGLE: &str = "naked-single";
const HIDDEN_SINGLE: &str = "hidden-single";

pub(super) static LADDER: &[Rung<CalcudokuBoard>] = &[
    Rung::new(SINGLE_CELL, Beginner, BEGINNER, |board: &mut CalcudokuBoard, moves| {
        last_cell::single_cells(&mut board.marks, moves)
    })
    .routine(),
    Rung::new(CAGE_LAST_CELL, Beginner, BEGINNER, |board: &mut CalcudokuBoard, moves| {
        last_cell::last_cells(&mut board.marks, moves)
    })
    .routine(),
    Rung::new(NAKED_SINGLE, Beginner, BEGINNER, |board: &mut CalcudokuBoard, moves| {
        singles::naked(&board.marks.grid, moves)
    })
    .routine(),
    Rung::new("one-combination", Beginner, BEGINNER, |board: &mut CalcudokuBoard, moves| {
        combinations::find(board, Beginner, moves);
    })
    .routine(),
    Rung::new(HIDDEN_SINGLE, Beginner, BEGINNER, |board: &mut CalcudokuBoard, moves| {
        singles::hidden(&mut board.marks.grid, moves)
    })
    .routine(),
    Rung::new("cage-combinations", Easy, EASY, |board: &mut CalcudokuBoard, moves| {
        combinations::find(board, Easy, moves);
    })
    .routine(),
    Rung::new("naked-pair", Easy, EASY, |board: &mut CalcudokuBoard, moves| {
        subsets::naked(&mut board.marks.grid, 2, moves);
    })
    .routine(),
    Rung::new("cage-line", Medium, MEDIUM, |board: &mut CalcudokuBoard, moves| {
        cage_line::claims(board, SEVERAL, moves);
    })
    .routine(),
    Rung::new("cage-combinations", Medium, MEDIUM, |board: &mut CalcudokuBoard, moves| {
        combinations::find(board, Medium, moves);
    })
    .routine(),
    Rung::new("hidden-pair", Medium, MEDIUM, |board: &mut CalcudokuBoard, moves| {
        subsets::hidden(&mut board.marks.grid, 2, moves);
    })
    .routine(),
    Rung::new("naked-triple", Medium, MEDIUM, |board: &mut CalcudokuBoard, moves| {
        subsets::naked(&mut board.marks.grid, 3, moves);
    })
    .routine(),
    Rung::new("hidden-triple", Medium, MEDIUM, |board: &mut CalcudokuBoard, moves| {
        subsets::hidden(&mut board.marks.grid, 3, moves);
    })
    .routine(),
    Rung::new("line-sum", Hard, HARD, |board, moves| {
        totals::in_one_line(board, Sum, moves);
    }),
    Rung::new("needed-digit", Hard, HARD, cage_line::needed_digits),
    Rung::new("parity", Hard, HARD, |board, moves| {
        totals::in_one_line(board, Parity, moves);
    }),
    Rung::new("two-cages", Hard, HARD, two_cages::find),
    Rung::new("line-product", Hard, HARD, |board, moves| {
        totals::in_one_line(board, Product, moves);
    }),
    Rung::new("cage-combinations", Hard, HARD, |board, moves| {
        combinations::find(board, Hard, moves);
    }),
    Rung::new("cage-line", Hard, HARD, |board, moves| {
        cage_line::claims(board, MANY, moves);
    }),
    Rung::new("x-wing", Expert, EXPERT, |board, moves| {
        fish::find(&board.marks.grid, 2, moves);
    }),
    Rung::new("band-sum", Expert, EXPERT, |board, moves| {
        totals::in_bands(board, Sum, moves);
    }),
    Rung::new("band-parity", Expert, EXPERT, |board, moves| {
        totals::in_bands(board, Parity, moves);
    }),
    Rung::new("band-product", Expert, EXPERT, |board, moves| {
        totals::in_bands(board, Product, moves);
    }),
    Rung::new("swordfish", Expert, EXPERT, |board, moves| {
        fish::find(&board.marks.grid, 3, moves);
    }),
    Rung::new("suppose", Expert, EXPERT, |board, moves| {
        suppose::find(&board.marks, moves);
    }),
];

pub(super) const LESSONS: &[&str] = &[
    "cage-last-cell",
    "one-combination",
    "hidden-single",
    "cage-combinations",
    "naked-pair",
    "cage-line",
    "hidden-pair",
    "line-sum",
    "needed-digit",
    "parity",
    "two-cages",
    "x-wing",
    "band-sum",
    "suppose",
];

/// The techniques that need no notes, by which a supposition is followed.
static AT_A_GLANCE: &[Rung<Marks>] = &[
    Rung::new(CAGE_LAST_CELL, Beginner, BEGINNER, last_cell::last_cells).routine(),
    Rung::new(NAKED_SINGLE, Beginner, BEGINNER, |marks: &mut Marks, moves| {
        singles::naked(&marks.grid, moves)
    })
    .routine(),
    Rung::new(HIDDEN_SINGLE, Beginner, BEGINNER, |marks: &mut Marks, moves| {
        singles::hidden(&mut marks.grid, moves)
    })
    .routine(),
];

impl Board for CalcudokuBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        step.is_open(&self.marks.grid)
    }

    fn apply(&mut self, step: &Move) {
        step.apply(&mut self.marks.grid);
    }

    fn cases(&self, step: &Move) -> u32 {
        step.cases()
    }

    fn is_solved(&self) -> bool {
        self.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.marks.grid.unknowns()
    }

    fn base_effort(&self) -> u32 {
        effort::of_clues(self)
    }
}

impl Board for Marks {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        AT_A_GLANCE
    }

    fn is_open(&self, step: &Move) -> bool {
        step.is_open(&self.grid)
    }

    fn apply(&mut self, step: &Move) {
        step.apply(&mut self.grid);
    }

    fn cases(&self, step: &Move) -> u32 {
        step.cases()
    }

    fn is_solved(&self) -> bool {
        self.unknowns() == 0
    }

    fn unknowns(&self) -> u32 {
        self.grid.unknowns()
    }
}
