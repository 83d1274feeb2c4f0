//! Reading a Han'en.

use super::lines::{SIDE, SIZE};
use super::puzzle::HanenPuzzle;
use crate::base::{Code, Result};
use crate::genres::{Clues, stated};
use crate::input::{Fields, Node};
use crate::solve::digits::Givens;

/// Grids of the wrong size are read up to this side, so that the error can name their size.
const LARGEST_READ: usize = 99;

/// A draft that states its solution may leave out its rows, and its sums.
pub(super) fn read(fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
    let solved =
        fields.get("solution").and_then(|node| stated::read_digits(node).ok()?.digits(SIZE));
    let givens = match (fields.get("rows"), &solved) {
        (None, Some(_)) => Givens { size: SIZE, digits: vec![0; SIZE.area()] },
        _ => read_givens(fields.require("rows")?)?,
    };
    let sums = |key, [between, along]: [usize; 2]| match (fields.get(key), &solved) {
        (None, Some(digits)) => Ok(std::array::from_fn(|line| {
            (0..SIDE).map(|step| u16::from(digits[line * between + step * along])).sum()
        })),
        _ => read_sums(fields.require(key)?),
    };
    let (row_sums, column_sums) = (sums("row_sums", [SIDE, 1])?, sums("column_sums", [1, SIDE])?);
    Ok(Box::new(HanenPuzzle { givens, row_sums, column_sums }))
}

fn read_givens(rows: &Node) -> Result<Givens> {
    let givens = Givens::read(rows, LARGEST_READ)?;
    if givens.size != SIZE {
        return Err(rows
            .error(Code::BadPuzzle, format!("the grid is {}, but a Han'en is {SIZE}", givens.size))
            .help("write six rows of six cells, with `.` for an empty one"));
    }
    Ok(givens)
}

fn read_sums(node: &Node) -> Result<[u16; SIDE]> {
    let sums = node.list().iter().map(|sum| Ok(sum.number(0..=u16::MAX.into())? as u16));
    sums.collect::<Result<Vec<u16>>>()?.try_into().map_err(|sums: Vec<u16>| {
        node.error(Code::BadPuzzle, format!("expected {SIDE} sums, found {}", sums.len()))
            .help("list one for each line, such as [30, 28, 33, 30, 27, 32]")
    })
}
