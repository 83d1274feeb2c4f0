//! A puzzle's place on a page: the sizes that were chosen for it, without its drawing.

use crate::drawing::{Point, Rect, Size};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Card {
    /// The puzzle's position in the book.
    pub index: usize,
    pub is_solution: bool,
    pub cell: f32,
    pub size: Size,
    /// The grid with its aid, within the card.
    pub body: Rect,
    pub aid: Option<AidBox>,
    /// The room in its body for the names of rows and columns.
    pub edge: Point,
    pub captioning: Captioning,
}

/// Where the words of a card stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Captioning {
    /// Above the grid and below it.
    Stacked,
    /// All in the line above, to save the one below.
    Folded,
    /// In a column at its left.
    Beside,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct AidBox {
    pub side: Side,
    pub em: f32,
    /// Within the card's body.
    pub area: Rect,
}

impl Card {
    /// Its width without an aid that stands beside the grid.
    pub fn grid_width(&self) -> f32 {
        match self.aid {
            Some(AidBox { side: Side::Beside, area, .. }) => area.x,
            _ => self.size.width,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Below,
    Beside,
}
