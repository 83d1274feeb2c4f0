//! A Nonogram in a terminal, which reads back; and a picture alone, which stands for its puzzle.
//!
//! ```text
//!     |  1  .  .
//!     |  1  2  1
//! ----+---------
//!   2 | ## ##  .
//!   2 |  . ## ##
//!   1 | ##  .  .
//! ```

use super::puzzle::NonogramPuzzle;
use super::{address, read};
use crate::base::{Code, Error, Result};
use crate::genres::typed::measure;
use crate::genres::{TypedGrid, TypedPuzzle, Writable};
use crate::input::TypedLine;
use crate::solve::Solution;

impl Writable for NonogramPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let spaced =
            |runs: &Vec<u8>| Vec::from_iter(numbers(runs).iter().map(u8::to_string)).join(" ");
        let labels: Vec<String> = self.rows().iter().map(spaced).collect();
        let width = labels.iter().map(String::len).max().unwrap_or(0);
        let line = |label: &str, marks: &mut dyn Iterator<Item = String>| {
            marks.fold(format!("{label:>width$} |"), |line, mark| format!("{line} {mark:>2}"))
                + "\n"
        };
        let mut text = String::new();
        for above in (0..depth(self.columns())).rev() {
            let number = |runs: &Vec<u8>| numbers(runs).iter().nth_back(above).map(u8::to_string);
            text +=
                &line("", &mut self.columns().iter().map(|it| number(it).unwrap_or(".".into())));
        }
        text += &format!("{}-+{}\n", "-".repeat(width), "---".repeat(self.size.width));
        for (row, label) in labels.iter().enumerate() {
            let mark =
                |cell| if solution.is_some_and(|it| it.digit(cell) > 0) { "##" } else { "." };
            text += &line(label, &mut self.cells(row).map(|cell| mark(cell).to_owned()));
        }
        text
    }

    fn to_line(&self, _: &str) -> Option<String> {
        address::write(self)
    }
}

/// A line's clue as it is printed.
pub(super) fn numbers(runs: &[u8]) -> &[u8] {
    if runs.is_empty() { &[0] } else { runs }
}

/// The most numbers that one of `lines` has.
pub(super) fn depth(lines: &[Vec<u8>]) -> usize {
    lines.iter().map(|runs| numbers(runs).len()).max().unwrap_or(0)
}

/// What stands before a line's one bar, and the tokens after it.
fn halves(line: &TypedLine) -> Option<(&str, Vec<&str>)> {
    let (label, cells) = line.text().split_once('|')?;
    let (label, cells) = (label.trim(), Vec::from_iter(cells.split_whitespace()));
    let is_number = |token: &str| token.parse::<u8>().is_ok();
    let is_cell = |token: &&str| match label {
        "" => *token == "." || is_number(token),
        _ => [".", "#", "##", "x"].contains(token),
    };
    let fits =
        !cells.is_empty() && cells.iter().all(is_cell) && label.split_whitespace().all(is_number);
    fits.then_some((label, cells))
}

pub(super) fn has_clued_row(line: &TypedLine) -> bool {
    halves(line).is_some()
}

pub(super) fn has_picture_row(line: &TypedLine) -> bool {
    !line.marks.is_empty() && line.marks.iter().all(|&mark| read::is_pixel(mark))
}

/// Whether it starts with the columns' numbers, and ends with a row's.
pub(super) fn is_clued(grid: &TypedGrid<'_>) -> bool {
    let is_above = |line: Option<&TypedLine>| Some(halves(line?)?.0.is_empty());
    (is_above(grid.lines.first()), is_above(grid.lines.last())) == (Some(true), Some(false))
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("Nonograms with regions")?;
    if grid.lines.iter().any(has_clued_row) {
        return read_clued(grid);
    }
    let rows = grid.lines.iter().filter(|line| !line.is_gap());
    let picture =
        read::of_marks(&Vec::from_iter(rows.map(|line| (&line.place, line.marks.clone()))))?;
    if !picture.pixels.contains(&1) {
        return Err(Error::input(Code::BadPuzzle, "this picture is blank").help("draw it with `#`"));
    }
    Ok(TypedPuzzle { clues: Box::new(picture.puzzle()), solution: Some(picture.solution()) })
}

fn read_clued(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    let mut lines = Vec::new();
    for line in grid.lines.iter().filter(|line| !line.text().chars().all(|it| "-+".contains(it))) {
        let (label, cells) = halves(line).ok_or_else(|| {
            Error::input(Code::BadPuzzle, "this is not a line of a Nonogram")
                .help("write a row's runs, a `|`, and then `.` for each cell")
                .at(&line.place)
        })?;
        lines.push((&line.place, label, cells));
    }
    let lengths: Vec<_> = lines.iter().map(|line| (line.0, line.2.len())).collect();
    let width = measure(&lengths, usize::MAX)?.width;
    let (above, rows): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.1.is_empty());
    let column = |at: usize| {
        read::runs(&Vec::from_iter(above.iter().map(|line| line.2[at])).join(" ").replace('.', ""))
    };
    let columns = (0..if above.is_empty() { 0 } else { width }).map(column);
    let row_runs = rows.iter().map(|row| read::runs(row.1)).collect::<Result<_>>()?;
    let clues = Box::new(read::of_lines(row_runs, columns.collect::<Result<_>>()?)?);
    let cells = rows.iter().flat_map(|row| &row.2);
    let pixels: Vec<u8> = cells.map(|cell| cell.starts_with('#').into()).collect();
    Ok(TypedPuzzle {
        clues,
        solution: pixels.contains(&1).then(|| Solution::of_digits(&pixels, width)),
    })
}
