//! The few shapes that everything is drawn with, and the measurement of text.
//!
//! Lengths are in points. The origin is at the top left, and y grows downwards.

mod bounds;
mod font;
mod font_file;
mod fonts;
mod geometry;
mod grid;
mod image;
mod page;
mod shapes;

pub(crate) use font::{Glyph, Meaning};
pub(crate) use font_file::FontFile;
pub(crate) use fonts::Fonts;
pub(crate) use geometry::{Point, Rect, Size, Turn};
pub(crate) use grid::GridStyle;
pub(crate) use image::{Image, Samples};
pub(crate) use page::{Bookmark, Page};
pub(crate) use shapes::{Align, Colour, Corners, Face, Frame, Item, Path, Segment, Stroke, Text};
