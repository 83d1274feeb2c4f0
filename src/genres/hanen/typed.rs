//! A Han'en typed as its rows, each with its sum after it, over a line of the columns' sums.

use super::lines::{SIDE, SIZE};
use super::puzzle::HanenPuzzle;
use crate::base::{Code, Error, Result};
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::TypedLine;
use crate::solve::digits::Givens;

/// A row's digits and its sum.
fn row(line: &TypedLine) -> Option<(Vec<u8>, u16)> {
    let sum = line.tokens.last()?;
    let marks = line.marks.get(..SIDE).filter(|_| line.marks.len() == SIDE + sum.len())?;
    let digits = marks.iter().map(|&mark| Givens::read_mark(mark)).collect::<Option<_>>()?;
    Some((digits, sum.parse().ok()?))
}

fn sums(line: &TypedLine) -> Option<[u16; SIDE]> {
    let sums = line.tokens.iter().filter(|token| !token.is_empty()).map(|sum| sum.parse().ok());
    sums.collect::<Option<Vec<u16>>>()?.try_into().ok()
}

pub(super) fn has_row(line: &TypedLine) -> bool {
    line.tokens.len() > 1 && row(line).is_some() || sums(line).is_some()
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("Han'en with regions")?;
    let puzzle = || {
        let lines = grid.rows();
        let (last, lines) = lines.split_last()?;
        let (digits, row_sums): (Vec<_>, Vec<_>) =
            lines.iter().map(|line| row(line)).collect::<Option<_>>()?;
        let givens = Givens { size: SIZE, digits: digits.concat() };
        Some(HanenPuzzle { givens, row_sums: row_sums.try_into().ok()?, column_sums: sums(last)? })
    };
    puzzle().map(TypedPuzzle::unsolved).ok_or_else(|| {
        Error::input(Code::BadPuzzle, "this grid is not a Han'en").help(
            "write six rows of six cells, each with its sum after it, then the six columns' sums",
        )
    })
}
