//! Reading a Jigsaw Sudoku: as rows and regions, or as an ID of Solo.

use std::sync::Arc;

use super::info::INFO;
use super::layout::Layout;
use super::puzzle::JigsawPuzzle;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::cages::connected_groups;
use crate::genres::cages::read::{self as cages, Form};
use crate::genres::lacking;
use crate::genres::solo::{Id, Variant};
use crate::input::Fields;
use crate::solve::digits::Givens;

/// A whole grid may stand on one line of `rows`.
const MOST_CELLS: usize = 81;

pub(super) fn read(fields: &Fields<'_>) -> Result<JigsawPuzzle> {
    let node = fields.require("regions")?;
    let (side, regions) = cages::regions(node, &Form { side: checked_side, clue: "" })?;
    let layout = checked_layout(side, regions).map_err(|error| error.at(node.place()))?;
    let Some(rows) = fields.get("rows") else {
        return Ok(JigsawPuzzle::new(layout, vec![0; side * side]));
    };
    let Givens { size, digits } = Givens::read(rows, MOST_CELLS)?;
    if ![layout.size(), GridSize { width: side * side, height: 1 }].contains(&size) {
        let message = format!("the rows are {size}, but the regions are {}", layout.size());
        return Err(rows.error(Code::BadPuzzle, message).help("give both the same size"));
    }
    Ok(JigsawPuzzle::new(layout, digits))
}

pub(super) fn read_solo(line: &str) -> Option<Result<JigsawPuzzle>> {
    Some(Id::read(line, Variant::Jigsaw)?.and_then(|Id { side, givens, regions, .. }| {
        Ok(JigsawPuzzle::new(checked_layout(side, regions.unwrap_or_default())?, givens))
    }))
}

pub(super) fn checked_side(size: GridSize) -> Result<usize> {
    let refusal =
        || lacking(&format!("{size} Jigsaw Sudoku")).help(format!("its sizes are {}", INFO.sizes));
    INFO.sizes.contains(size).then_some(size.width).ok_or_else(refusal)
}

/// `regions` tile the grid, each with its cells in reading order.
pub(super) fn checked_layout(side: usize, regions: Vec<Vec<Cell>>) -> Result<Arc<Layout>> {
    let size = GridSize::square(side);
    checked_side(size)?;
    for cells in &regions {
        let (first, count) = (cells[0], cells.len());
        let message = match connected_groups(cells.clone(), size).get(1) {
            Some(piece) => format!("{} is cut off from the region at {first}", piece[0]),
            None if count != side => format!("the region at {first} has {count} cells, not {side}"),
            None => continue,
        };
        let help = format!("each of the {side} regions has {side} cells that join side by side");
        return Err(Error::input(Code::BadPuzzle, message).help(help));
    }
    Ok(Arc::new(Layout::new(regions)))
}
