//! Reads a Killer Sudoku: as an object, as typed grids, or as a game ID of Solo.

use super::puzzle::{Cage, KillerPuzzle};
use super::shape::{MOST_CELLS, Shape};
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::TypedGrid;
use crate::genres::cages::{self, read::Form};
use crate::genres::solo::{Id, Variant};
use crate::genres::typed::checked_boxes;
use crate::input::names::quoted;
use crate::input::{Fields, Node, values};
use crate::solve::digits::Givens;

const FORM: Form = Form { side: |size| Ok(Shape::of(size)?.side), clue: "12" };
/// A sum that no cage can make is read, so that `check` can point at it.
const LARGEST_SUM: u64 = 99;

/// `cages`; or `clues`, whose cages are named in `areas` or, as in a Calcudoku, in `rows`.
pub(super) fn object(fields: &Fields<'_>) -> Result<KillerPuzzle> {
    let (rows, areas) = (fields.get("rows"), fields.get("areas"));
    let rows_are_names = fields.get("clues").is_some() && areas.is_none();
    let givens = rows.filter(|_| !rows_are_names).map(givens).transpose()?;
    let stated = fields.read("size", |node| node.parse(|it| Shape::of(values::grid_size(it)?)))?;
    let known = givens.as_ref().map(|givens| givens.0).or(stated);
    let (shape, clued) = match (fields.get("cages"), fields.get("clues").or(areas)) {
        (Some(_), Some(typed)) => {
            let error = typed.error(Code::BadPuzzle, "the cages are given twice");
            return Err(error.help("give either `cages`, or `areas` and `clues`"));
        }
        (Some(list), None) => {
            let shape = known.map_or_else(|| shape_of_list(list), Ok)?;
            let listed = cages::read::listed(list, shape.size(), &["sum", "cells"])?;
            let clued = listed.into_iter().map(|(cage, cells)| Ok((cage.require("sum")?, cells)));
            (shape, clued.collect::<Result<Vec<_>>>()?)
        }
        (None, Some(_)) => {
            let names = areas.or(rows).map_or_else(|| fields.require("areas"), Ok)?;
            let (side, clued) = cages::read::named(names, fields.require("clues")?, &FORM)?;
            (Shape::of(GridSize::square(side))?, clued)
        }
        (None, None) => {
            let error = fields.node().error(Code::BadPuzzle, "the puzzle has no cages");
            return Err(error.help("give `cages`, or `areas` and `clues`"));
        }
    };
    for (key, other) in [("size", stated), ("rows", known)] {
        if let Some(other) = other.filter(|other| other.side != shape.side) {
            let message = format!("`{key}` is {}, but the grid is {}", other.size(), shape.size());
            let error = fields.require(key)?.error(Code::BadPuzzle, message);
            return Err(error.help(format!("correct `{key}`, or leave it out")));
        }
    }
    let cages = clued.into_iter().map(|(sum, cells)| sum.parse(|it| cage(it, cells, shape)));
    let digits = givens.map(|givens| givens.1).unwrap_or_default();
    Ok(KillerPuzzle::new(shape, digits, cages.collect::<Result<_>>()?))
}

/// The rows, or a whole grid on one line.
fn givens(rows: &Node) -> Result<(&'static Shape, Vec<u8>)> {
    let Givens { mut size, digits } = Givens::read(rows, MOST_CELLS)?;
    if size.height == 1 && size.width.isqrt().pow(2) == size.width {
        size = GridSize::square(size.width.isqrt());
    }
    Ok((Shape::of(size).map_err(|error| error.at(rows.place()))?, digits))
}

/// The size that is nearest to the count of the cages' cells, so that a slip is named as one.
fn shape_of_list(list: &Node) -> Result<&'static Shape> {
    let mut cells = 0;
    for cage in list.list() {
        cells += cage.fields()?.list("cells").len();
    }
    let side = (cells + cells.isqrt()).isqrt();
    Shape::of(GridSize::square(side)).map_err(|error| error.at(list.place()))
}

fn cage(typed: &str, cells: Vec<Cell>, shape: &Shape) -> Result<Cage> {
    let sum = values::number(typed.trim().trim_end_matches('+'), 0..=LARGEST_SUM)?;
    let cage = Cage::new(sum as u8, cells);
    let (count, side) = (cage.cells.len(), shape.side);
    if count > side {
        let message = format!(
            "the cage at {} has {count} cells, but there are only {side} digits",
            cage.cells[0]
        );
        return Err(Error::input(Code::BadPuzzle, message).help("no digit may repeat in a cage"));
    }
    Ok(cage)
}

/// A Calcudoku has cages too. But its drawing has no boxes, and its clues have signs, or else do not
/// add up to the grid's total.
pub(super) fn is_evident(grid: &TypedGrid<'_>) -> bool {
    let has = |is_mark: fn(char) -> bool| grid.lines.iter().any(|it| it.text().contains(is_mark));
    if grid.areas.is_none() {
        return has(cages::text::is_box_border) && typed(grid).is_ok();
    }
    let adds_up = |KillerPuzzle { shape, cages, .. }| {
        let total: u32 = cages.iter().map(|cage| u32::from(cage.sum)).sum();
        total == shape.side as u32 * shape.digits().sum()
    };
    !has(|mark| mark == '+') && typed(grid).is_ok_and(adds_up)
}

/// janko.at's `problem` and `areas`, or our own drawing.
pub(super) fn typed(grid: &TypedGrid<'_>) -> Result<KillerPuzzle> {
    let typed = cages::typed::read(grid, &FORM)?;
    let shape = Shape::of(GridSize::square(typed.side))?;
    checked_boxes(shape.size(), grid.box_width)?;
    let cages = typed.cages.into_iter();
    let cages = cages.map(|(at, sum, cells)| cage(&sum, cells, shape).map_err(|it| it.at(at)));
    let mut digits = Vec::new();
    for (place, marks) in &typed.marks {
        for mark in marks {
            let digit = mark.parse().map_or(mark.is_empty().then_some(0), Givens::read_mark);
            let fault = || Error::input(Code::BadPuzzle, format!("{} is no digit", quoted(mark)));
            digits.push(digit.ok_or_else(|| fault().at(place))?);
        }
    }
    Ok(KillerPuzzle::new(shape, digits, cages.collect::<Result<_>>()?))
}

pub(super) fn solo_id(line: &str) -> Option<Result<KillerPuzzle>> {
    Some(Id::read(line, Variant::Killer)?.and_then(|id| {
        let shape = Shape::of(GridSize::square(id.side))?;
        let cages = id.cages.into_iter().flatten();
        let cages = cages.map(|(sum, cells)| cage(&sum.to_string(), cells, shape));
        Ok(KillerPuzzle::new(shape, id.givens, cages.collect::<Result<_>>()?))
    }))
}
