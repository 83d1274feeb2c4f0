//! The few shapes that everything is drawn with, and the measurement of text.
//!
//! Lengths are in points. The origin is at the top left, and y grows downwards.

mod bookmark;
mod bounds;
mod font;
mod font_file;
mod fonts;
mod geometry;
mod grid;
mod image;
mod shapes;
mod stencil;

pub(crate) use bookmark::Bookmark;
pub(crate) use font::{Glyph, Meaning};
pub(crate) use font_file::FontFile;
pub(crate) use fonts::Fonts;
pub(crate) use geometry::{Point, Rect, Size, Turn};
pub(crate) use grid::GridStyle;
pub(crate) use image::{Image, Photo, Samples, lightness};
pub(crate) use shapes::{Align, Colour, Corners, Face, Frame, Item, Path, Segment, Stroke, Text};
pub(crate) use stencil::{Stencils, traced};
