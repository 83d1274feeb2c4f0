//! A puzzle's answer, in the forms that the genres use.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::base::{Cell, GridSize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Solution {
    /// A digit for each cell, row by row, with 0 for a block.
    Digits { grid: Vec<Vec<u8>> },
    /// Made by [`Solution::of_loop`], so that equal loops compare equal.
    Loop {
        #[serde(rename = "loop")]
        cells: Vec<Cell>,
        #[serde(skip_serializing_if = "Option::is_none")]
        letters: Option<BTreeMap<char, u8>>,
    },
    /// A loop along the grid's lines, made by [`Solution::of_outline`]. A corner is known by the
    /// cell whose top left corner it is.
    Outline {
        #[serde(rename = "loop")]
        corners: Vec<Cell>,
    },
}

impl Solution {
    pub fn of_digits(digits: &[u8], width: usize) -> Self {
        Self::Digits { grid: digits.chunks(width).map(<[u8]>::to_vec).collect() }
    }

    /// The loop through `cells`, started at its first cell in reading order and run clockwise.
    pub fn of_loop(cells: Vec<Cell>, letters: Option<BTreeMap<char, u8>>) -> Self {
        Self::Loop { cells: clockwise(cells), letters }
    }

    /// The same for a loop through `corners`.
    pub fn of_outline(corners: Vec<Cell>) -> Self {
        Self::Outline { corners: clockwise(corners) }
    }

    /// The cells inside an outline, in reading order.
    pub fn enclosed(&self) -> Vec<Cell> {
        let Self::Outline { corners } = self else { return Vec::new() };
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut upright: Vec<Cell> =
            edges.filter(|(a, b)| a.row != b.row).map(|(&a, &b)| a.min(b)).collect();
        upright.sort_unstable();
        let stretch = |ends: &[Cell]| {
            let row = ends[0].row;
            (ends[0].column..ends[1].column).map(move |column| Cell::new(row, column))
        };
        upright.chunks_exact(2).flat_map(stretch).collect()
    }

    /// The digits in reading order, if it is a grid of this size.
    pub fn digits(&self, size: GridSize) -> Option<Vec<u8>> {
        let Self::Digits { grid } = self else { return None };
        let fits = grid.len() == size.height && grid.iter().all(|row| row.len() == size.width);
        fits.then(|| grid.concat())
    }

    /// The digit in `cell`; 0 for a block, and in a loop.
    pub fn digit(&self, cell: Cell) -> u8 {
        match self {
            Self::Digits { grid } => {
                grid.get(cell.row).and_then(|row| row.get(cell.column)).copied().unwrap_or(0)
            }
            Self::Loop { .. } | Self::Outline { .. } => 0,
        }
    }

    /// The cells whose digit, links or side of an outline are not the same in both, in reading order.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        let (ours, theirs) = (self.facts(), other.facts());
        let mut cells: Vec<Cell> = ours.symmetric_difference(&theirs).map(|fact| fact.0).collect();
        cells.dedup();
        cells
    }

    /// Each cell with its digit, or with each cell that it is linked to.
    fn facts(&self) -> BTreeSet<(Cell, u8, Cell)> {
        match self {
            Self::Digits { grid } => (grid.iter().enumerate())
                .flat_map(|(row, digits)| {
                    (0..digits.len()).map(move |column| Cell::new(row, column))
                })
                .map(|cell| (cell, self.digit(cell), cell))
                .collect(),
            Self::Loop { cells, .. } => (cells.iter().zip(cells.iter().cycle().skip(1)))
                .flat_map(|(&a, &b)| [(a, 0, b), (b, 0, a)])
                .collect(),
            Self::Outline { .. } => self.enclosed().into_iter().map(|it| (it, 0, it)).collect(),
        }
    }
}

fn clockwise(mut cells: Vec<Cell>) -> Vec<Cell> {
    let first = (0..cells.len()).min_by_key(|&index| cells[index]).unwrap_or(0);
    cells.rotate_left(first);
    if cells.get(1) > cells.last() {
        cells[1..].reverse();
    }
    cells
}
