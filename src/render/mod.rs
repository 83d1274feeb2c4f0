//! Shapes to PDF, SVG, PNG and a canvas. Nothing here knows a puzzle.

mod canvas;
mod number;
mod pdf;
mod png;
mod svg;

pub(crate) use canvas::canvas;
pub(crate) use pdf::{About, Pdf};
pub(crate) use png::png;
pub(crate) use svg::svg;
