//! Reading a Han'en.

use super::lines::{SIDE, SIZE};
use super::puzzle::HanenPuzzle;
use crate::base::{Code, Result};
use crate::genres::Clues;
use crate::input::{Fields, Node};
use crate::solve::digits::Givens;

/// Grids of the wrong size are read up to this side, so that the error can name their size.
const LARGEST_READ: usize = 99;

pub(super) fn read(fields: &Fields<'_>) -> Result<Box<dyn Clues>> {
    let rows = fields.require("rows")?;
    let givens = Givens::read(rows, LARGEST_READ)?;
    if givens.size != SIZE {
        return Err(rows
            .error(Code::BadPuzzle, format!("the grid is {}, but a Han'en is {SIZE}", givens.size))
            .help("write six rows of six cells, with `.` for an empty one"));
    }
    let row_sums = read_sums(fields.require("row_sums")?)?;
    let column_sums = read_sums(fields.require("column_sums")?)?;
    Ok(Box::new(HanenPuzzle { givens, row_sums, column_sums }))
}

fn read_sums(node: &Node) -> Result<[u16; SIDE]> {
    let sums = node.list().iter().map(|sum| Ok(sum.number(0..=u16::MAX.into())? as u16));
    sums.collect::<Result<Vec<u16>>>()?.try_into().map_err(|sums: Vec<u16>| {
        node.error(Code::BadPuzzle, format!("expected {SIDE} sums, found {}", sums.len()))
            .help("list one for each line, such as [30, 28, 33, 30, 27, 32]")
    })
}
