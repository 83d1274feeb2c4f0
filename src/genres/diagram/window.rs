//! The rows and columns that a diagram shows, and their numbers. Lengths are in cells.

use std::ops::Range;

use crate::base::{Cell, GridSize};
use crate::drawing::{Face, Frame, GridStyle, Point, Rect};

/// How far lines run on past a cut, to show that the grid does.
pub(super) const OVERHANG: f32 = 0.18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    pub fn whole(size: GridSize) -> Self {
        Self { rows: 0..size.height, columns: 0..size.width }
    }

    pub fn around(cells: &[Cell]) -> Option<Self> {
        let span = |part: fn(&Cell) -> usize| {
            Some(cells.iter().map(part).min()?..cells.iter().map(part).max()? + 1)
        };
        Some(Self { rows: span(|cell| cell.row)?, columns: span(|cell| cell.column)? })
    }

    pub fn longest_side(&self) -> usize {
        self.rows.len().max(self.columns.len())
    }

    /// With as many columns of a grid of `size` as `most` allows, and a row more on each side.
    pub fn grown(self, most: usize, size: GridSize) -> Self {
        let grow = |span: Range<usize>, wanted: usize, all: usize| {
            let length = wanted.clamp(span.len(), all);
            let start = span.start.saturating_sub((length - span.len()) / 2).min(all - length);
            start..start + length
        };
        let rows = (self.rows.len() + 2).min(most);
        Self {
            rows: grow(self.rows, rows, size.height),
            columns: grow(self.columns, most, size.width),
        }
    }

    /// With one line more on each side.
    pub fn widened(self, size: GridSize) -> Self {
        let widen =
            |span: Range<usize>, all: usize| span.start.saturating_sub(1)..all.min(span.end + 1);
        Self { rows: widen(self.rows, size.height), columns: widen(self.columns, size.width) }
    }

    pub fn area(&self) -> Rect {
        let (rows, columns) = (&self.rows, &self.columns);
        Rect::new(columns.start as f32, rows.start as f32, columns.len() as f32, rows.len() as f32)
    }

    /// Numbers the lines in type of size `em`, in the row and the column of `corner`.
    pub fn number(&self, corner: Point, em: f32, style: &GridStyle<'_>, frame: &mut Frame) {
        let middle = |line: usize| (line as f32 + 0.5) * style.cell;
        let rows = self.rows.clone().map(|row| (row, Point::new(corner.x, middle(row))));
        let columns = self.columns.clone().map(|it| (it, Point::new(middle(it), corner.y)));
        for (line, centre) in rows.chain(columns) {
            frame.text(style.centred((line + 1).to_string(), centre, Face::Regular, em));
        }
    }
}
