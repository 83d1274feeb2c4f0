//! Linesweeper and Algebraic Linesweeper.

use super::Genre;

pub(super) static GENRES: &[&dyn Genre] = &[];
