//! A Sudoku typed on several lines.

use super::marks::{
    SIZE_HELP, large_sides, read_large_mark, read_mark, read_token, refuse_zero_as_digit,
};
use super::puzzle::SudokuPuzzle;
use super::shape::{SIDES, USUAL_SIDE, fewest_givens, with_boxes};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::typed::measure;
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::TypedLine;

/// One more would be a whole 4×4 puzzle.
const MOST_ON_ONE_LINE: usize = 15;

pub(super) fn has_row(line: &TypedLine) -> bool {
    let is_small = |&mark: &char| read_mark(mark).is_some();
    line.marks.len() <= MOST_ON_ONE_LINE && line.marks.iter().all(is_small) || has_large_row(line)
}

/// Whether it has a digit above 9, and about as many cells as a large grid's rows. One that has
/// lost or gained a cell must not pass for prose.
pub(super) fn has_large_row(line: &TypedLine) -> bool {
    let digits = || cells(line).iter().map(|cell| read_token(cell)).collect::<Option<Vec<u8>>>();
    let is_large = |digit: &u8| usize::from(*digit) > USUAL_SIDE;
    large_sides().any(|side| line.width().abs_diff(side) <= 1)
        && line.marks.iter().all(|&mark| read_large_mark(mark).is_some())
        && digits()
            .is_some_and(|digits| digits.iter().any(is_large) && !digits.iter().all(is_large))
}

pub(super) fn height_from(row: &TypedLine) -> Option<usize> {
    Some(width(row)).filter(|width| SIDES.contains(width))
}

/// How many cells a row has, without the empty field that a separator at its end makes.
fn width(row: &TypedLine) -> usize {
    let is_spare = row.tokens.last().is_some_and(String::is_empty);
    row.width() - usize::from(is_spare && SIDES.contains(&(row.width() - 1)))
}

fn cells(row: &TypedLine) -> Vec<String> {
    match row.has_long_numbers() {
        true => row.tokens[..width(row)].to_vec(),
        false => row.marks[..width(row)].iter().map(char::to_string).collect(),
    }
}

/// A grid of digits could be a loop puzzle too, unless it has what only a Sudoku has: boxes, a 9,
/// zeros for blanks, or enough givens and none that clash. A large one has digits above 9.
pub(super) fn is_evident(grid: &TypedGrid<'_>) -> bool {
    let rows = grid.rows();
    let Some(side) = rows.first().and_then(|row| height_from(row)) else { return false };
    if grid.lines.iter().any(has_bent_wall) {
        return false;
    }
    if side > USUAL_SIDE {
        let has_figure = |row: &&TypedLine| row.marks.iter().any(|mark| ('1'..='9').contains(mark));
        return rows.iter().any(|row| has_large_row(row)) && rows.iter().any(has_figure);
    }
    let marks: Vec<char> = rows.iter().flat_map(|row| &row.marks[..width(row)]).copied().collect();
    let has_marked_blanks = marks.iter().any(|mark| !mark.is_ascii_digit());
    if rows[0].group_width().is_some() || marks.contains(&'9') || !has_marked_blanks {
        return true;
    }
    let Ok(puzzle) = read_rows(grid) else { return false };
    let count = puzzle.givens.digits.iter().filter(|&&digit| digit > 0).count();
    !marks.contains(&'0')
        && (count == 0 || count >= fewest_givens(side))
        && puzzle.keeps_the_rules()
}

/// Whether a drawn wall turns a corner inside the grid, as none of a box does.
fn has_bent_wall(line: &TypedLine) -> bool {
    let is_corner = |mark| "┌┐└┘".contains(mark);
    line.text().trim_matches(is_corner).contains(is_corner)
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("a Sudoku with these areas")?;
    read_rows(grid).map(TypedPuzzle::unsolved)
}

fn read_rows(grid: &TypedGrid<'_>) -> Result<SudokuPuzzle> {
    let rows = grid.rows();
    if rows.len() > USUAL_SIDE && rows.iter().all(|row| row.tokens.len() == rows.len()) {
        with_boxes(rows.len(), None)?;
    }
    let lengths: Vec<_> = rows.iter().map(|row| (&row.place, width(row))).collect();
    let size @ GridSize { width, height } = measure(&lengths, usize::MAX)?;
    if width != height {
        let message = format!("this grid is {size}, which is not a size of Sudoku");
        return Err(Error::input(Code::BadPuzzle, message).help(SIZE_HELP));
    }
    let shape = with_boxes(width, grid.box_width.or(rows[0].group_width()))?;
    let cells: Vec<_> = rows.iter().map(|row| (&row.place, cells(row))).collect();
    if shape.is_large() {
        refuse_zero_as_digit(cells.iter().flat_map(|row| &row.1).map(String::as_str))?;
    }
    let digits = cells.iter().flat_map(|(place, cells)| {
        cells.iter().map(|cell| {
            let digit = read_token(cell).filter(|&digit| digit <= 9 || shape.is_large());
            let message = || format!("this row has `{cell}` in it");
            digit.ok_or_else(|| Error::input(Code::BadPuzzle, message()).at(place))
        })
    });
    Ok(SudokuPuzzle::new(shape, digits.collect::<Result<_>>()?))
}
