//! A Kakuro as a puzz.link address. Its size leaves out the clue row and column: the inner cells
//! come first, and then the sums of that row and column.

use super::info::NAME;
use super::puzzle::{Direction, KakuroPuzzle};
use super::read::LARGEST_SIDE;
use super::typed::{Square, assemble};
use crate::base::{Cell, GridSize, Result};
use crate::genres::blank_runs::BlankRuns;
use crate::genres::puzzlink::{self, Address, damaged};

const WHITES: BlankRuns = BlankRuns('k');
/// The marks of the sums from 0, which is none, to 45.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
const NO_SUM: char = '-';
const NO_SUMS: char = '.';

fn inner_cells(size: GridSize) -> impl Iterator<Item = Cell> {
    size.cells().filter(|cell| cell.row > 0 && cell.column > 0)
}

/// The cells of the clue row and then of the clue column, each with the way that its sum runs.
fn outer_cells(size: GridSize) -> impl Iterator<Item = (Cell, Direction)> {
    let top = (1..size.width).map(|column| (Cell::new(0, column), Direction::Down));
    top.chain((1..size.height).map(|row| (Cell::new(row, 0), Direction::Across)))
}

/// `None` if a white cell is in the first row or column, or a sum is not from 1 to 45.
pub(super) fn write(puzzle: &KakuroPuzzle) -> Option<String> {
    let (field, size) = (&puzzle.field, puzzle.field.size);
    let mut marks = vec![[NO_SUM; 2]; size.area()];
    for run in &puzzle.runs {
        let mark = SUMS.chars().nth(run.sum.try_into().ok()?).filter(|_| run.sum > 0)?;
        marks[size.index(run.stretch.clue_cell()?)][run.stretch.direction as usize] = mark;
    }
    if field.white_cells().any(|cell| cell.row == 0 || cell.column == 0) {
        return None;
    }
    let code = |cell| match marks[size.index(cell)] {
        _ if field.is_white(cell) => None,
        [NO_SUM, NO_SUM] => Some(NO_SUMS.to_string()),
        [across, down] => Some(format!("{down}{across}")),
    };
    let mut body = WHITES.write(&inner_cells(size).map(code).collect::<Vec<_>>(), "");
    let outer = outer_cells(size).filter(|&(cell, way)| field.is_white(way.after(cell, 1)));
    body.extend(outer.map(|(cell, way)| marks[size.index(cell)][way as usize]));
    Some(puzzlink::write(NAME, GridSize { width: size.width - 1, height: size.height - 1 }, &body))
}

pub(super) fn read(line: &str) -> Option<Result<KakuroPuzzle>> {
    let address = Address::parse(line).filter(|address| address.genre == NAME)?;
    Some(address.size(LARGEST_SIDE - 1).and_then(|inner| {
        decode(GridSize { width: inner.width + 1, height: inner.height + 1 }, address.body)
    }))
}

fn sum(mark: Option<char>) -> Result<Option<u64>> {
    let Some(mark) = mark.filter(|&mark| mark != NO_SUM) else { return Ok(None) };
    let sum = SUMS.find(mark).ok_or_else(|| damaged(&format!("`{mark}` is not a sum")))?;
    Ok((sum > 0).then_some(sum as u64))
}

fn decode(size: GridSize, body: &str) -> Result<KakuroPuzzle> {
    let mut squares = vec![Square::Block([None; 2]); size.area()];
    let (mut marks, mut whites) = (body.chars(), 0);
    for cell in inner_cells(size) {
        let mark = if whites == 0 { marks.next() } else { None };
        whites += mark.and_then(|mark| WHITES.length(mark)).unwrap_or(0);
        squares[size.index(cell)] = match mark {
            Some(NO_SUMS) => continue,
            Some(_) if whites == 0 => Square::Block([sum(marks.next())?, sum(mark)?]),
            _ => Square::White(0),
        };
        whites = whites.saturating_sub(1);
    }
    for (cell, way) in outer_cells(size) {
        if squares[size.index(way.after(cell, 1))] == Square::White(0) {
            let mut sums = [None; 2];
            sums[way as usize] = sum(marks.next())?;
            squares[size.index(cell)] = Square::Block(sums);
        }
    }
    if whites > 0 || marks.next().is_some() {
        return Err(damaged(&format!("there is more than a {size} grid holds")));
    }
    assemble(size, &squares, &|cell, _| damaged(&format!("the sum at {cell} has no cells")))
}
