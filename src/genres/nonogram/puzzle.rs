//! A Nonogram's clues. Its lines are counted through the rows and on through the columns.

use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::{INFO, NAME};
use super::line::{Bits, stretches};
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NonogramPuzzle {
    pub size: GridSize,
    runs: Arc<[Vec<u8>]>,
}

impl NonogramPuzzle {
    pub fn new(rows: Vec<Vec<u8>>, columns: Vec<Vec<u8>>) -> Self {
        let size = GridSize { width: columns.len(), height: rows.len() };
        Self { size, runs: rows.into_iter().chain(columns).collect() }
    }

    /// The clues of a picture, whose `pixels` are 1 where it is filled.
    pub fn of_pixels(size: GridSize, pixels: &[u8]) -> Self {
        let mut lines: Vec<Bits> = vec![0; size.height + size.width];
        for (cell, _) in size.cells().zip(pixels).filter(|pixel| *pixel.1 != 0) {
            lines[cell.row] |= 1 << cell.column;
            lines[size.height + cell.column] |= 1 << cell.row;
        }
        let runs = |&line: &Bits| stretches(line).map(|run| run.len() as u8).collect();
        Self { size, runs: lines.iter().map(runs).collect() }
    }

    /// From rows of `#` and `.`, with spaces between them.
    pub fn of_drawing(drawing: &str) -> Self {
        let marks = drawing.split(' ').flat_map(str::chars);
        let pixels: Vec<u8> = marks.map(|mark| u8::from(mark == '#')).collect();
        let height = drawing.split(' ').count();
        Self::of_pixels(GridSize { width: pixels.len() / height, height }, &pixels)
    }

    pub fn line_count(&self) -> usize {
        self.runs.len()
    }

    pub fn runs(&self, line: usize) -> &[u8] {
        &self.runs[line]
    }

    pub fn rows(&self) -> &[Vec<u8>] {
        &self.runs[..self.size.height]
    }

    pub fn columns(&self) -> &[Vec<u8>] {
        &self.runs[self.size.height..]
    }

    pub fn is_row(&self, line: usize) -> bool {
        line < self.size.height
    }

    pub fn length(&self, line: usize) -> usize {
        if self.is_row(line) { self.size.width } else { self.size.height }
    }

    pub fn cell(&self, line: usize, at: usize) -> Cell {
        if self.is_row(line) { Cell::new(line, at) } else { Cell::new(at, line - self.size.height) }
    }

    pub fn cells(&self, line: usize) -> impl Iterator<Item = Cell> {
        (0..self.length(line)).map(move |at| self.cell(line, at))
    }

    /// Its row and its column.
    pub fn lines_of(&self, cell: Cell) -> [usize; 2] {
        [cell.row, self.size.height + cell.column]
    }

    /// The line that crosses `line` in its cell `at`.
    pub fn across(&self, line: usize, at: usize) -> usize {
        if self.is_row(line) { self.size.height + at } else { at }
    }
}

impl Serialize for NonogramPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("row_runs", self.rows())?;
        map.serialize_entry("column_runs", self.columns())?;
        map.end()
    }
}

impl Identified for NonogramPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.size
    }

    /// The height, and then each line's runs and a 0.
    fn fingerprint(&self) -> u64 {
        fingerprint::of(NAME, Transform::all(), |transform, bytes| {
            let corner = transform.reading_order(self.size).next().unwrap_or(Cell::new(0, 0));
            let (is_upturned, is_mirrored) = (corner.row > 0, corner.column > 0);
            let mut sides = [
                (self.rows(), is_upturned, is_mirrored),
                (self.columns(), is_mirrored, is_upturned),
            ];
            sides.rotate_left(transform.transposes().into());
            bytes.push(sides[0].0.len() as u8);
            for (lines, is_backwards, is_reversed) in sides {
                for index in 0..lines.len() {
                    let start = bytes.len();
                    bytes
                        .extend(&lines[if is_backwards { lines.len() - 1 - index } else { index }]);
                    if is_reversed {
                        bytes[start..].reverse();
                    }
                    bytes.push(0);
                }
            }
        })
    }
}
