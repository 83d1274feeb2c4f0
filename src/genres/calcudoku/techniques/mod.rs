//! The Calcudoku ladder.

mod cage_line;
pub(super) mod combinations;
mod last_cell;
mod portion;
pub(super) mod suppose;
pub(super) mod totals;
pub(super) mod two_cages;

use self::totals::Measure::{Parity, Product, Sum};
use super::board::Board;
use super::combinations::MOST_LANES;
use super::effort;
use super::position::Position;
use super::step::Step;
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{self, fish, singles, subsets};
use crate::solve::ladder::Take::{self, All, One};
use crate::solve::ladder::{self, Rung, Technique};

/// The longest lists of an easy, a medium and a hard step, by [`super::notes::Notes::load`].
const FEW: u32 = 6;
const SEVERAL: u32 = 18;
const MANY: u32 = ladder::MOST_CASES * MOST_LANES as u32;

const fn technique(name: &'static str, level: Level, take: Take) -> Technique {
    let (step_effort, search_effort) = effort::of_technique(level);
    Technique { name, level, take, step_effort, search_effort }
}

const fn rung<B: ladder::Board<Move = Step>>(
    technique: Technique,
    find: fn(&mut B, &mut Vec<Step>),
) -> Rung<B> {
    Rung { technique, find }
}

pub(super) const SINGLE_CELL: Technique = technique("single-cell", Beginner, All);
const CAGE_LAST_CELL: Technique = technique("cage-last-cell", Beginner, All);
const NAKED_SINGLE: Technique = technique("naked-single", Beginner, All);
const HIDDEN_SINGLE: Technique = technique("hidden-single", Beginner, All);

/// The techniques that need no notes, by which a supposition is followed.
pub(super) static AT_A_GLANCE: [Rung<Position>; 3] = [
    rung(CAGE_LAST_CELL, last_cell::last_cells),
    rung(NAKED_SINGLE, |position, moves| singles::naked(&position.grid, moves)),
    rung(HIDDEN_SINGLE, |position, moves| singles::hidden(&mut position.grid, moves)),
];

pub(super) static LADDER: &[Rung<Board>] = &[
    rung(SINGLE_CELL, |board, moves| last_cell::single_cells(&mut board.position, moves)),
    rung(CAGE_LAST_CELL, |board, moves| last_cell::last_cells(&mut board.position, moves)),
    rung(NAKED_SINGLE, |board, moves| singles::naked(&board.position.grid, moves)),
    rung(technique("one-combination", Beginner, All), |board, moves| {
        combinations::find(board, Beginner, moves);
    }),
    rung(HIDDEN_SINGLE, |board, moves| singles::hidden(&mut board.position.grid, moves)),
    rung(technique("cage-combinations", Easy, All), |board, moves| {
        combinations::find(board, Easy, moves);
    }),
    rung(technique("naked-pair", Easy, All), |board, moves| {
        subsets::naked(&mut board.position.grid, 2, moves);
    }),
    rung(technique("cage-line", Medium, All), |board, moves| {
        cage_line::claims(board, SEVERAL, moves);
    }),
    rung(technique("cage-combinations", Medium, All), |board, moves| {
        combinations::find(board, Medium, moves);
    }),
    rung(technique("hidden-pair", Medium, All), |board, moves| {
        subsets::hidden(&mut board.position.grid, 2, moves);
    }),
    rung(technique("naked-triple", Medium, All), |board, moves| {
        subsets::naked(&mut board.position.grid, 3, moves);
    }),
    rung(technique("hidden-triple", Medium, All), |board, moves| {
        subsets::hidden(&mut board.position.grid, 3, moves);
    }),
    rung(technique("line-sum", Hard, One), |board, moves| {
        totals::in_one_line(board, Sum, moves);
    }),
    rung(technique("needed-digit", Hard, One), cage_line::needed_digits),
    rung(technique("parity", Hard, One), |board, moves| {
        totals::in_one_line(board, Parity, moves);
    }),
    rung(technique("two-cages", Hard, One), two_cages::find),
    rung(technique("line-product", Hard, One), |board, moves| {
        totals::in_one_line(board, Product, moves);
    }),
    rung(technique("cage-combinations", Hard, One), |board, moves| {
        combinations::find(board, Hard, moves);
    }),
    rung(technique("cage-line", Hard, One), |board, moves| {
        cage_line::claims(board, MANY, moves);
    }),
    rung(technique("x-wing", Expert, One), |board, moves| {
        fish::find(&board.position.grid, 2, moves);
    }),
    rung(technique("band-sum", Expert, One), |board, moves| {
        totals::in_bands(board, Sum, moves);
    }),
    rung(technique("band-parity", Expert, One), |board, moves| {
        totals::in_bands(board, Parity, moves);
    }),
    rung(technique("band-product", Expert, One), |board, moves| {
        totals::in_bands(board, Product, moves);
    }),
    rung(technique("swordfish", Expert, One), |board, moves| {
        fish::find(&board.position.grid, 3, moves);
    }),
    rung(technique("suppose", Expert, One), |board, moves| {
        digits::suppose::find(&board.position, moves);
    }),
];
