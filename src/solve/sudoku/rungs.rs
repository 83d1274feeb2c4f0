//! Sudoku's techniques as rungs, from which each variant builds its ladder.

use std::marker::PhantomData;

use super::{SudokuMove, chains, locked, xyz_wing};
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::digits::{Candidates, Deduction, fish, singles, subsets};
use crate::solve::ladder::{Board, Rung};

pub(crate) const LAST_CELL: &str = "last-cell";
pub(crate) const BOX_SINGLE: &str = "box-single";
pub(crate) const LINE_SINGLE: &str = "line-single";

/// A score point is about ten seconds. The singles' efforts, and the price of locked candidates, are
/// fitted to people's times; the rarer techniques are priced by judgement, so that levels rise.
pub(crate) struct Rungs<B>(PhantomData<B>);

impl<B: Board<Move: From<Deduction> + From<SudokuMove>> + AsMut<Candidates>> Rungs<B> {
    pub const LAST_CELL: Rung<B> =
        Rung::new(LAST_CELL, Beginner, (45, 0), |board: &mut B, moves| {
            singles::last_cells(board.as_mut(), moves);
        })
        .routine();

    pub const BOX_SINGLE: Rung<B> =
        Rung::new(BOX_SINGLE, Beginner, (45, 140), |board: &mut B, moves| {
            let grid = board.as_mut();
            singles::hidden_in(grid, grid.houses().boxes(), moves);
        })
        .routine();

    pub const LINE_SINGLE: Rung<B> =
        Rung::new(LINE_SINGLE, Easy, (45, 590), |board: &mut B, moves| {
            let grid = board.as_mut();
            singles::hidden_in(grid, grid.houses().rows_and_columns(), moves);
        })
        .routine();

    pub const NAKED_SINGLE: Rung<B> =
        Rung::new("naked-single", Easy, (45, 1900), |board: &mut B, moves| {
            singles::naked(board.as_mut(), moves);
        })
        .routine();

    pub const LOCKED_CANDIDATES: Rung<B> =
        Rung::new("locked-candidates", Medium, (600, 800), |board: &mut B, moves| {
            locked::find(board.as_mut(), &mut |step| moves.push(SudokuMove::from(step).into()));
        });

    pub const NAKED_PAIR: Rung<B> =
        Rung::new("naked-pair", Hard, (1500, 1500), |board: &mut B, moves| {
            subsets::simplest_naked(board.as_mut(), 2, moves);
        });

    pub const HIDDEN_PAIR: Rung<B> =
        Rung::new("hidden-pair", Hard, (1600, 2000), |board: &mut B, moves| {
            subsets::simplest_hidden(board.as_mut(), 2, moves);
        });

    pub const NAKED_SUBSET: Rung<B> =
        Rung::new("naked-subset", Hard, (1800, 2000), |board: &mut B, moves| {
            (3..=4).for_each(|order| subsets::simplest_naked(board.as_mut(), order, moves));
        });

    pub const HIDDEN_SUBSET: Rung<B> =
        Rung::new("hidden-subset", Hard, (2000, 2500), |board: &mut B, moves| {
            (3..=4).for_each(|order| subsets::simplest_hidden(board.as_mut(), order, moves));
        });

    pub const X_WING: Rung<B> =
        Rung::new("x-wing", Expert, (3200, 2500), |board: &mut B, moves| {
            fish::simplest(board.as_mut(), 2, moves);
        });

    pub const XY_WING: Rung<B> =
        Rung::new("xy-wing", Expert, (2800, 2500), |board: &mut B, moves| {
            chains::xy_wings(board.as_mut(), &mut |step| moves.push(SudokuMove::from(step).into()));
        });

    pub const X_CHAIN: Rung<B> =
        Rung::new("x-chain", Expert, (3000, 2500), |board: &mut B, moves| {
            chains::x_chains(board.as_mut(), &mut |step| moves.push(SudokuMove::from(step).into()));
        });

    pub const SWORDFISH: Rung<B> =
        Rung::new("swordfish", Expert, (3800, 3000), |board: &mut B, moves| {
            fish::simplest(board.as_mut(), 3, moves);
        });

    pub const XYZ_WING: Rung<B> =
        Rung::new("xyz-wing", Expert, (3800, 3000), |board: &mut B, moves| {
            xyz_wing::find(board.as_mut(), &mut |step| moves.push(SudokuMove::from(step).into()));
        });

    pub const XY_CHAIN: Rung<B> =
        Rung::new("xy-chain", Expert, (3000, 3000), |board: &mut B, moves| {
            chains::xy_chains(board.as_mut(), &mut |step| {
                moves.push(SudokuMove::from(step).into())
            });
        });
}
