//! A Futoshiki as text: rows with `<` and `>` in them, and between rows a line of `^` and `v`.
//!
//! In a spreadsheet, and in janko.at's text, every place between two cells has a field or a mark of
//! its own. Elsewhere a `^` or `v` belongs to the cell that it stands under.

use super::info::{SIDES, checked_side};
use super::puzzle::{FutoshikiPuzzle, Sign};
use super::read::checked;
use crate::base::{Code, Error, Result};
use crate::genres::typed::measure;
use crate::input::TypedLine;
use crate::input::typed_line::is_blank;
use crate::solve::digits::Givens;

/// A sign's point is towards the smaller digit.
const LEFT: &str = "<‹＜";
const RIGHT: &str = ">›＞";
const UP: &str = "^∧⋀˄Λʌ";
const DOWN: &str = "vV∨⋁˅";
const TAB_STOP: usize = 8;

/// A character, and the column in which it stands.
type Mark = (usize, char);

fn is_across(mark: char) -> bool {
    LEFT.contains(mark) || RIGHT.contains(mark)
}

fn is_upright(mark: char) -> bool {
    UP.contains(mark) || DOWN.contains(mark)
}

fn is_sign(mark: char) -> bool {
    is_across(mark) || is_upright(mark)
}

fn digit(mark: char) -> Option<u8> {
    if is_blank(mark) || mark == '□' { Some(0) } else { Givens::read_mark(mark) }
}

/// Whether it is a row with signs, or the signs between two rows. A quoted e-mail's `>` is neither.
pub(super) fn has_signs(line: &TypedLine) -> bool {
    let marks = || line.marks.iter().copied();
    marks().all(|mark| digit(mark).is_some() || is_sign(mark))
        && marks().any(is_sign)
        && !marks().take(1).chain(marks().next_back()).any(is_across)
}

/// The lines of a grid in which each place between cells has a mark, if `lines` start with one.
fn lattice(lines: &[TypedLine]) -> Option<&[TypedLine]> {
    let width = lines.first()?.marks.len();
    let lines = lines.get(..width).filter(|_| width % 2 == 1)?;
    let fits = |(row, line): (usize, &TypedLine)| {
        let fits = |(column, &mark): (usize, &char)| match (row % 2, column % 2) {
            (0, 0) => !is_sign(mark),
            _ => digit(mark).is_none_or(|digit| digit == 0),
        };
        line.marks.len() == width && line.marks.iter().enumerate().all(fits)
    };
    let has_sign = |line: &TypedLine| line.marks.iter().any(|&mark| is_sign(mark));
    (lines.iter().any(has_sign) && lines.iter().enumerate().all(fits)).then_some(lines)
}

/// How many cells `line` has, unless it stands between rows.
fn width(line: &TypedLine) -> Option<usize> {
    let is_between = line.marks.iter().any(|&mark| is_upright(mark))
        || line.has_only_empty_fields()
        || line.text().contains("---") && line.text().contains('+');
    let count = line.marks.iter().filter(|&&mark| !is_across(mark)).count();
    (count > 0 && !is_between).then_some(count)
}

/// How many of `lines` are a grid with signs, if they start with one. It may have blank lines.
pub(super) fn opening(lines: &[TypedLine]) -> Option<usize> {
    let tallest = 2 * SIDES[SIDES.len() - 1] + 1;
    let lines = &lines[..lines.len().min(tallest)];
    lines.iter().any(has_signs).then_some(())?;
    if let Some(lattice) = lattice(lines) {
        return Some(lattice.len());
    }
    let mut rows = lines.iter().enumerate().filter_map(|(at, line)| Some((at, width(line)?)));
    let (first, side) = rows.next().filter(|row| row.1 >= SIDES[0] - 1)?;
    let (mut last, is_heading) =
        (first, !has_signs(&lines[first]) && rows.clone().next()?.1 != side);
    for (at, _) in rows.take(side - 1) {
        last = if at <= last + 2 { at } else { break };
    }
    let is_plain_heading = is_heading && lines[first].tokens.len() == 1;
    (lines[..=last].iter().any(has_signs) && !is_plain_heading).then_some(last + 1)
}

/// The marks of `line`, each in the column in which an editor shows it.
fn placed(line: &TypedLine) -> Vec<Mark> {
    let (mut marks, mut column) = (Vec::new(), 0_usize);
    for mark in line.place.text().chars() {
        marks.extend(line.marks.contains(&mark).then_some((column, mark)));
        column = if mark == '\t' { (column + 1).next_multiple_of(TAB_STOP) } else { column + 1 };
    }
    marks
}

pub(super) fn read(lines: &[TypedLine]) -> Result<FutoshikiPuzzle> {
    // Our own drawing has a frame, and may have no sign.
    if !lines.iter().any(has_signs) && lines.get(2).is_none_or(|line| !line.marks.is_empty()) {
        return Err(Error::input(Code::BadPuzzle, "this grid has no signs")
            .help("write < and > between cells, and ^ and v on lines between the rows"));
    }
    // Each line with whether it is a row, and its marks.
    let mut sorted: Vec<(&TypedLine, bool, Vec<Mark>)> = Vec::new();
    for (at, line) in lattice(lines).unwrap_or_default().iter().enumerate() {
        let marks = line.marks.iter().copied().enumerate();
        let marks = marks.filter(|mark| at % 2 + mark.0 % 2 == 0 || digit(mark.1).is_none());
        sorted.push((line, at % 2 == 0, marks.collect()));
    }
    if sorted.is_empty() {
        sorted.extend(lines.iter().map(|line| (line, width(line).is_some(), placed(line))));
    }
    let cells = |marks: &[Mark]| marks.iter().filter(|mark| !is_across(mark.1)).count();
    let rows = sorted.iter().filter(|line| line.1).map(|line| (&line.0.place, cells(&line.2)));
    let side = checked_side(measure(&rows.collect::<Vec<_>>(), usize::MAX)?)?;

    let (mut digits, mut signs, mut columns) = (Vec::new(), Vec::<Sign>::new(), Vec::new());
    for (line, is_row, marks) in sorted {
        let fault = |message: String| Error::input(Code::BadPuzzle, message).at(&line.place);
        columns.retain(|_| !is_row);
        for (column, mark) in marks {
            let pair = if is_row && is_across(mark) {
                (1..side).contains(&columns.len()).then(|| [digits.len() - 1, digits.len()])
            } else if is_row {
                digits.push(
                    digit(mark).ok_or_else(|| fault(format!("this row has `{mark}` in it")))?,
                );
                columns.push(column);
                continue;
            } else if is_upright(mark) {
                let above = cell_over(column, &columns).map(|at| digits.len() - side + at);
                above.map(|cell| [cell, cell + side]).filter(|pair| pair[1] < side * side)
            } else if is_blank(mark) {
                continue;
            } else {
                None
            };
            let [first, second] = pair.ok_or_else(|| {
                fault(format!("the `{mark}` in this line is not between two cells"))
                    .help("write < and > between cells, and each ^ or v just under its cell")
            })?;
            let is_first_less = LEFT.contains(mark) || UP.contains(mark);
            signs.push(if is_first_less { [first, second] } else { [second, first] });
        }
    }
    checked(side, digits, signs)
}

/// Which of the cells in these `columns` is plainly the nearest to `column`.
fn cell_over(column: usize, columns: &[usize]) -> Option<usize> {
    let pitch = columns.windows(2).map(|pair| pair[1] - pair[0]).min()?;
    columns.iter().position(|cell| 2 * cell.abs_diff(column) < pitch)
}
