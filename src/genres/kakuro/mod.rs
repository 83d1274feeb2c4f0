//! Kakuro.

use super::Genre;

pub(super) static GENRES: &[&dyn Genre] = &[];
