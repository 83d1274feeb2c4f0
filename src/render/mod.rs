//! Shapes to PDF, SVG and PNG. Nothing here knows a puzzle.

mod number;
mod pdf;
mod png;
mod svg;

pub(crate) use pdf::{About, Pdf};
pub(crate) use png::png;
pub(crate) use svg::svg;
