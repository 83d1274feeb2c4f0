//! Sudoku.

use super::Genre;

pub(super) static GENRES: &[&dyn Genre] = &[];
