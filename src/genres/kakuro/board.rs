//! A Kakuro with a solver's pencil marks, and its ladder.

use std::sync::Arc;

use super::crossing::{self, Crossing};
use super::puzzle::{Direction, Puzzle};
use super::region_sum::{self, RegionSum};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::suppose::{self, Supposing, Supposition};
use crate::solve::digits::{
    Candidates, Contradiction, Deduction, DigitSet, HouseKind, Houses, singles, subsets,
};
use crate::solve::ladder::{self, Rung, Take, Technique};
use crate::solve::sums::{
    Choices, DIGITS, Line, SumStep, arrangements, combinations, last_cell, limits, needed_digit,
};

pub const LAST_CELL: &str = "last-cell";
pub const NAKED_SINGLE: &str = "naked-single";
pub const CROSSING: &str = "crossing";
pub const NAKED_TRIPLE: &str = "naked-triple";
pub const REGION_SUM: &str = "region-sum";
pub const SUPPOSE: &str = "suppose";

const fn rung(
    name: &'static str,
    level: Level,
    take: Take,
    [step_effort, search_effort]: [u32; 2],
    find: fn(&mut Board, &mut Vec<Move>),
) -> Rung<Board> {
    Rung {
        technique: Technique {
            name,
            level,
            take,
            role: crate::solve::ladder::Role::Ordinary,
            step_effort,
            search_effort,
        },
        find,
    }
}

pub static LADDER: &[Rung<Board>] = &[
    rung(LAST_CELL, Beginner, Take::All, [10, 10], |board, moves| {
        last_cell::find(&mut board.grid, &board.sums, moves);
    }),
    rung(NAKED_SINGLE, Beginner, Take::All, [10, 10], |board, moves| {
        singles::naked(&board.grid, moves);
    }),
    rung(CROSSING, Beginner, Take::All, [20, 40], crossing::of_one_combination),
    rung(CROSSING, Easy, Take::All, [35, 80], crossing::of_few_combinations),
    rung("combinations", Easy, Take::All, [25, 80], |board, moves| {
        combinations::few(&mut board.grid, &board.sums, moves);
    }),
    rung("two-cells", Easy, Take::All, [25, 80], |board, moves| {
        arrangements::of_two(&mut board.grid, &board.sums, moves);
    }),
    rung("needed-digit", Medium, Take::One, [80, 200], |board, moves| {
        needed_digit::find(&mut board.grid, &board.sums, moves);
    }),
    rung("naked-pair", Medium, Take::One, [80, 200], |board, moves| {
        subsets::naked(&mut board.grid, 2, moves);
    }),
    rung("limits", Medium, Take::One, [80, 200], |board, moves| {
        limits::find(&mut board.grid, &board.sums, moves);
    }),
    rung("combinations", Medium, Take::One, [80, 200], |board, moves| {
        combinations::many(&mut board.grid, &board.sums, moves);
    }),
    rung(NAKED_TRIPLE, Hard, Take::One, [150, 400], |board, moves| {
        subsets::naked(&mut board.grid, 3, moves);
    }),
    rung("arrangements", Hard, Take::One, [150, 400], |board, moves| {
        arrangements::of_more(&mut board.grid, &board.sums, moves);
    }),
    rung(REGION_SUM, Expert, Take::One, [700, 1400], |board, moves| {
        region_sum::find(board, moves);
    }),
    rung(SUPPOSE, Expert, Take::One, [800, 1400], |board, moves| suppose::find(board, moves)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Digits(Deduction),
    Sum(SumStep),
    Crossing(Crossing),
    Region(RegionSum),
    Suppose(Supposition),
}

impl From<Deduction> for Move {
    fn from(step: Deduction) -> Self {
        Self::Digits(step)
    }
}

impl From<SumStep> for Move {
    fn from(step: SumStep) -> Self {
        Self::Sum(step)
    }
}

impl From<Supposition> for Move {
    fn from(step: Supposition) -> Self {
        Self::Suppose(step)
    }
}

/// Each run is a house of `grid`.
pub struct Board {
    pub grid: Candidates,
    pub sums: Vec<u8>,
    /// Each run's plain combinations, as [`crossing`] last saw them.
    pub plain_choices: Vec<Choices>,
    /// The white cells that are in no run, and so can never be known.
    unclued: u32,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.field.size;
        let (mut houses, mut sums) = (Houses::new(size), Vec::new());
        for run in puzzle.runs.iter().filter(|run| run.stretch.length <= DIGITS.len()) {
            let kind = match run.stretch.direction {
                Direction::Across => HouseKind::Across,
                Direction::Down => HouseKind::Down,
            };
            houses.add(kind, run.stretch.cells().map(|cell| size.index(cell)), DigitSet::EMPTY);
            sums.push(u8::try_from(run.sum).unwrap_or(u8::MAX));
        }
        let grid = Candidates::new(Arc::new(houses), DIGITS);
        let unclued = puzzle.field.white_cells().count() as u32 - grid.unknowns();
        Self { grid, plain_choices: vec![Choices::NONE; sums.len()], sums, unclued }
    }

    pub fn line(&self, run: usize) -> Line<'_> {
        Line::new(&self.grid, &self.sums, run)
    }

    /// The runs through `cell`, across first.
    pub fn runs_of(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.grid.houses().of(cell).map(|(run, _)| run)
    }

    pub fn is_across(&self, run: usize) -> bool {
        self.grid.houses()[run].kind == HouseKind::Across
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        let (sums, plain_choices) = (self.sums.clone(), self.plain_choices.clone());
        Self { grid: self.grid.clone(), sums, plain_choices, unclued: self.unclued }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        self.sums.clone_from(&source.sums);
        self.plain_choices.clone_from(&source.plain_choices);
        self.unclued = source.unclued;
    }
}

impl ladder::Board for Board {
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

/// Where a wrong supposition ends.
pub enum Impasse {
    Digits(Contradiction),
    BrokenRun(usize),
}

impl Supposing for Board {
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
