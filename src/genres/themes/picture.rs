//! A silhouette whose outline is a puzzle's loop.

use crate::base::{Cell, GridSize};

pub(super) const FILLED: char = '#';
pub(super) const BLANK: char = '.';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub name: String,
    /// Rows of `#` and `.`, of equal length.
    pub rows: Vec<String>,
}

impl Picture {
    /// The built-in pictures: each name, and its file.
    pub const BUILT_IN: &[(&str, &str)] = embedded!("pictures":
        "arrow", "bell", "boat", "castle", "cat", "crown", "dog", "duck", "fish", "heart", "house",
        "moon", "mushroom", "rocket", "star", "tree", "trophy"
    );

    /// The size as drawn, with any blank border.
    pub fn size(&self) -> GridSize {
        GridSize { width: self.rows.first().map_or(0, String::len), height: self.rows.len() }
    }

    pub fn is_filled(&self, pixel: Cell) -> bool {
        let drawn = self.rows.get(pixel.row).and_then(|row| row.as_bytes().get(pixel.column));
        drawn.is_some_and(|&drawn| char::from(drawn) == FILLED)
    }

    /// The filled pixels, in reading order.
    pub fn pixels(&self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(|&pixel| self.is_filled(pixel))
    }

    /// The first corner and the size of the smallest box around the filled pixels.
    pub fn bounds(&self) -> (Cell, GridSize) {
        let span = |along: fn(Cell) -> usize| {
            let first = self.pixels().map(along).min().unwrap_or(0);
            (first, self.pixels().map(along).max().map_or(0, |last| last + 1 - first))
        };
        let ((top, height), (left, width)) = (span(|pixel| pixel.row), span(|pixel| pixel.column));
        (Cell::new(top, left), GridSize { width, height })
    }

    pub(super) fn toggled(&self, pixel: Cell) -> Self {
        let mut picture = self.clone();
        let drawn = self.opposite(pixel).to_string();
        picture.rows[pixel.row].replace_range(pixel.column..=pixel.column, &drawn);
        picture
    }

    /// Tells the user to change `pixel`.
    pub fn advice(&self, pixel: Cell) -> String {
        let (row, column) = (pixel.row + 1, pixel.column + 1);
        format!("change the pixel in row {row}, column {column} to `{}`", self.opposite(pixel))
    }

    fn opposite(&self, pixel: Cell) -> char {
        if self.is_filled(pixel) { BLANK } else { FILLED }
    }
}
