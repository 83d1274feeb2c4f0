//! Digits and pencil marks.

use super::paper::Paper;
use super::pen::{self, Emphasis};
use crate::base::Cell;
use crate::drawing::{Frame, GridStyle, Point};
use crate::solve::{Fact, Note, Position};

/// Pencil marks stand in this many rows, each digit always in the same place.
const ROWS: u8 = 3;
/// The space inside a cell's lines, as a share of the cell.
const PADDING: f32 = 0.06;
/// The side of the smallest cell, in the smallest type: three rows of marks under a clue.
const SMALLEST_CELL: f32 = 5.0;
/// The same for each mark of two figures in a row.
const SMALLEST_WIDE_MARK: f32 = 1.6;
/// A digit's type size, as a share of the room in its cell.
const DIGIT_SHARE: f32 = 0.66;

/// How many pencil marks stand in a row.
fn columns(position: &Position) -> u8 {
    let highest = position.candidates.values().filter_map(|marks| marks.highest()).max();
    highest.unwrap_or(0).div_ceil(ROWS).max(ROWS)
}

/// The side of the smallest cell, in the smallest type.
fn cell_in_type(position: &Position) -> f32 {
    match columns(position) {
        ROWS => SMALLEST_CELL,
        more => SMALLEST_WIDE_MARK * f32::from(more),
    }
}

pub(super) fn smallest_cell(before: &Position, style: &GridStyle<'_>) -> f32 {
    if before.candidates.is_empty() { 0.0 } else { cell_in_type(before) * style.smallest_type }
}

/// The digits so far and those found, and the pencil marks of the cells that are used or narrowed.
pub(super) fn draw(
    before: &Position,
    uses: &[Cell],
    finds: &[Fact],
    paper: &Paper,
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let mut cells: Vec<Cell> = before.digits.keys().copied().collect();
    cells.retain(|&cell| !paper.is_taken(cell, style));
    cells.extend(before.candidates.keys());
    let (padding, headroom) = (PADDING * style.cell, paper.headroom(&cells, style));
    let (width, height) = (style.cell - 2.0 * padding, style.cell - 2.0 * padding - headroom);
    let at = |cell, across: f32, down: f32| {
        style.corner(cell)
            + Point::new(padding + across * width, padding + headroom + down * height)
    };
    let digit_size = (DIGIT_SHARE * height).max(style.smallest_type);
    let columns = columns(before);
    let mark_size =
        if columns == ROWS { height / f32::from(ROWS) } else { style.cell / cell_in_type(before) };
    let mark_size = mark_size.max(style.smallest_type);

    let placed = |cell: Cell| {
        finds.iter().find_map(|fact| match *fact {
            Fact::Digit { cell: own, digit, is: true } if own == cell => Some(digit),
            _ => None,
        })
    };
    for cell in cells {
        if let Some(digit) = before.digits.get(&cell).copied().or(placed(cell)) {
            let emphasis = if placed(cell).is_some() { Emphasis::Ringed } else { Emphasis::None };
            pen::write(digit.to_string(), at(cell, 0.5, 0.5), digit_size, emphasis, style, frame);
            continue;
        }
        let marks = before.candidates[&cell].iter();
        let marks: Vec<_> = marks.map(|digit| (digit, emphasis(cell, digit, finds))).collect();
        // That a new digit leaves its lines goes without saying.
        let is_news = |&(digit, emphasis): &(u8, Emphasis)| {
            let is_placed = |fact: &Fact| matches!(*fact, Fact::Digit { digit: own, is: true, .. } if own == digit);
            emphasis != Emphasis::None && !finds.iter().any(is_placed)
        };
        if uses.contains(&cell) || marks.iter().any(is_news) {
            for (digit, emphasis) in marks {
                let share = |index: u8, count: u8| (f32::from(index) + 0.5) / f32::from(count);
                let (row, column) = ((digit - 1) / columns, (digit - 1) % columns);
                let centre = at(cell, share(column, columns), share(row, ROWS));
                pen::write(digit.to_string(), centre, mark_size, emphasis, style, frame);
            }
        }
    }
}

fn emphasis(cell: Cell, digit: u8, finds: &[Fact]) -> Emphasis {
    let said = finds.iter().find_map(|fact| match fact {
        Fact::Digit { cell: own, digit: its, is } if (*own, *its) == (cell, digit) => Some(*is),
        Fact::Noted(Note::Among { cells, digit: its }) if *its == digit => {
            cells.contains(&cell).then_some(true)
        }
        _ => None,
    });
    said.map_or(Emphasis::None, |is| if is { Emphasis::Ringed } else { Emphasis::Struck })
}
