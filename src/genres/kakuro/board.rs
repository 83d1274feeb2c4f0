//! A Kakuro with a solver's pencil marks, and its ladder.

use std::sync::Arc;

use super::puzzle::{Direction, KakuroPuzzle};
use crate::solve::digits::{Candidates, Contradiction, DigitSet, HouseKind, Houses};
use crate::solve::sums::{Choices, DIGITS, Line};

/// Each run is a house of `grid`.
pub struct KakuroBoard {
    pub grid: Candidates,
    pub sums: Vec<u8>,
    /// Each run's plain combinations, as [`crossing`] last saw them.
    pub plain_choices: Vec<Choices>,
    /// The white cells that are in no run, and so can never be known.
    pub unclued: u32,
}

impl KakuroBoard {
    pub fn new(puzzle: &KakuroPuzzle) -> Self {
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

impl Clone for KakuroBoard {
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

/// Where a wrong supposition ends.
pub enum Impasse {
    Digits(Contradiction),
    BrokenRun(usize),
}
