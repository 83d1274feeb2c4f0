//! A Sudoku typed on several lines.

use super::puzzle::SudokuPuzzle;
use super::read::read_mark;
use super::shape::{LARGEST_SIDE, SIDES, with_boxes};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::typed::measure;
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::TypedLine;

/// The fewest givens that make a grid of each of the [`SIDES`] unique.
const FEWEST_GIVENS: [usize; 3] = [4, 8, 17];
const MOST_ON_ONE_LINE: usize = 15;

pub(super) fn has_row(line: &TypedLine) -> bool {
    line.marks.len() <= MOST_ON_ONE_LINE && line.marks.iter().all(|&mark| read_mark(mark).is_some())
}

pub(super) fn height_from(row: &TypedLine) -> Option<usize> {
    let width = cells(row).len();
    SIDES.contains(&width).then_some(width)
}

/// A row's marks, without the empty field that a separator at its end makes.
fn cells(row: &TypedLine) -> &[char] {
    let is_spare = row.tokens.last().is_some_and(String::is_empty);
    match row.marks.split_last() {
        Some((_, cells)) if is_spare && SIDES.contains(&cells.len()) => cells,
        _ => &row.marks,
    }
}

/// A grid of digits could be a loop puzzle too, unless it has what only a Sudoku has: boxes, a 9,
/// zeros for blanks, or enough givens and none that clash.
pub(super) fn is_evident(grid: &TypedGrid<'_>) -> bool {
    let rows = grid.rows();
    let Some(side) = rows.first().and_then(|row| height_from(row)) else { return false };
    let marks: Vec<char> = rows.iter().flat_map(|row| cells(row)).copied().collect();
    let has_marked_blanks = marks.iter().any(|mark| !mark.is_ascii_digit());
    if rows[0].group_width().is_some() || marks.contains(&'9') || !has_marked_blanks {
        return true;
    }
    let Ok(puzzle) = read_rows(grid) else { return false };
    let digits = &puzzle.givens.digits;
    let fewest =
        SIDES.iter().zip(FEWEST_GIVENS).find(|known| *known.0 == side).map_or(0, |known| known.1);
    let count = digits.iter().filter(|&&digit| digit > 0).count();
    !marks.contains(&'0') && (count == 0 || count >= fewest) && puzzle.keeps_the_rules()
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("jigsaw or killer Sudoku")?;
    read_rows(grid).map(TypedPuzzle::unsolved)
}

fn read_rows(grid: &TypedGrid<'_>) -> Result<SudokuPuzzle> {
    let rows = grid.rows();
    if rows.len() > LARGEST_SIDE && rows.iter().all(|row| row.tokens.len() == rows.len()) {
        with_boxes(rows.len(), None)?;
    }
    let lengths: Vec<_> = rows.iter().map(|row| (&row.place, cells(row).len())).collect();
    let size @ GridSize { width, height } = measure(&lengths, usize::MAX)?;
    if width != height {
        let message = format!("this grid is {size}, which is not a size of Sudoku");
        return Err(Error::input(Code::BadPuzzle, message)
            .help("write 4, 6 or 9 rows of as many cells, with `.` for an empty one"));
    }
    let shape = with_boxes(width, grid.box_width.or(rows[0].group_width()))?;
    let digits = rows.iter().flat_map(|row| {
        cells(row).iter().map(|&mark| {
            let message = || format!("this row has `{mark}` in it");
            read_mark(mark).ok_or_else(|| Error::input(Code::BadPuzzle, message()).at(&row.place))
        })
    });
    Ok(SudokuPuzzle::new(shape, digits.collect::<Result<_>>()?))
}
