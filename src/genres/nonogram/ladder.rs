//! The table of techniques.

use super::board::NonogramBoard;
use super::moves::Move;
use super::techniques::{blocks, counting, edges, pushing, suppose, ways};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::ladder::{Board, Rung};

type Rungs = Rung<NonogramBoard>;

pub(super) const LESSONS: &[&str] =
    &["overlap", "edge", "small-gap", "last-run", "which-run", "all-ways", "suppose"];

#[rustfmt::skip]
pub(super) static LADDER: &[Rungs] = &[
    Rungs::new("finished-line", Beginner, (10, 10), |b, m| b.sweep(0, counting::finished_line, m)).routine(),
    Rungs::new("full-line", Beginner, (20, 20), |b, m| b.sweep(1, counting::full_line, m)).routine(),
    Rungs::new("overlap", Beginner, (30, 40), |b, m| b.sweep(2, pushing::overlap, m)).routine(),
    Rungs::new("edge", Easy, (150, 400), |b, m| b.sweep(3, edges::edge, m)).routine(),
    Rungs::new("finished-run", Easy, (150, 400), |b, m| b.sweep(4, blocks::finished_run, m)).routine(),
    Rungs::new("small-gap", Easy, (150, 400), |b, m| b.sweep(5, edges::small_gap, m)).routine(),
    Rungs::new("last-run", Easy, (150, 400), |b, m| b.sweep(6, blocks::last_run, m)).routine(),
    Rungs::new("between-crosses", Medium, (1500, 2000), |b, m| b.sweep(7, pushing::between_crosses, m)),
    Rungs::new("which-run", Medium, (1500, 2000), |b, m| b.sweep(8, blocks::which_run, m)),
    Rungs::new("either-run", Medium, (1800, 2400), |b, m| b.sweep(9, blocks::either_run, m)),
    Rungs::new("packing", Hard, (5000, 5000), |b, m| b.sweep(10, pushing::packing, m)),
    Rungs::new("all-ways", Hard, (5000, 6000), |b, m| b.sweep(11, ways::all_ways, m)),
    Rungs::new("suppose", Expert, (15_000, 15_000), suppose::find),
];

impl Board for NonogramBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rungs] {
        LADDER
    }

    /// A line that has changed is looked at afresh, so that a step's words fit its diagram.
    fn is_open(&self, step: &Move) -> bool {
        match *step {
            Move::Line(step) => self.marks(step.line) == step.seen,
            Move::Suppose { cell, .. } => self.marks(cell.row).cells() >> cell.column & 1 == 0,
        }
    }

    fn apply(&mut self, step: &Move) {
        match *step {
            Move::Line(step) => self.make(&step),
            Move::Suppose { cell, is_filled, .. } => self.mark(cell, !is_filled),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        match *step {
            Move::Line(step) => step.found.cases,
            Move::Suppose { steps, .. } => steps,
        }
    }

    fn is_solved(&self) -> bool {
        self.open_lines().next().is_none()
    }

    fn unknowns(&self) -> u32 {
        let size = self.puzzle.size;
        let marked = (0..size.height).map(|row| self.marks(row).cells().count_ones());
        size.area() as u32 - marked.sum::<u32>()
    }
}
