//! The few shapes that everything is drawn with, and the measurement of text.
//!
//! Lengths are in points. The origin is at the top left, and y grows downwards.

mod fonts;
mod grid;
mod shapes;

pub(crate) use fonts::{Face, Fonts};
pub(crate) use grid::GridStyle;
pub(crate) use shapes::{Align, Colour, Corners, Frame, Item, Path, Point, Rect, Stroke, Text};
