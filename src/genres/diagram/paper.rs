//! The blank puzzle under a diagram: where its clues leave room, and how its cells are shaded.

use std::collections::BTreeMap;

use crate::base::Cell;
use crate::drawing::{Frame, GridStyle, Item, Rect};
use crate::genres::Drawable;
use crate::genres::pitched::Pitched;

pub(super) struct Paper {
    /// How far down its cell each clue reaches, as a share of the cell.
    depths: BTreeMap<Cell, f32>,
    /// How far into a cell the puzzle's own lines reach, where that is beyond its borders.
    pub inset: f32,
    /// The share of its square that a cell takes.
    pub share: f32,
}

impl Paper {
    pub fn of(blank: &Frame, puzzle: &dyn Drawable, style: &GridStyle<'_>) -> Self {
        let mut depths = BTreeMap::new();
        for item in &blank.items {
            if let (Item::Text(_), Some(ink)) = (item, item.bounds(style.fonts)) {
                let Rect { x, y, width, height } = ink;
                let place = |start: f32, length: f32| (start + length / 2.0) / style.cell;
                let cell = Cell::new(place(y, height) as usize, place(x, width) as usize);
                depths.insert(cell, ink.bottom() / style.cell - cell.row as f32);
            }
        }
        Self { depths, inset: puzzle.inset(style), share: Pitched(puzzle).share() }
    }

    /// The room between a cell and the edge of its square.
    pub fn margin(&self, style: &GridStyle<'_>) -> f32 {
        (1.0 - self.share) / 2.0 * style.cell
    }

    /// Whether a clue takes the middle of `cell`, so that nothing can be written there.
    pub fn is_taken(&self, cell: Cell) -> bool {
        self.depths.get(&cell).is_some_and(|&depth| depth > 0.6)
    }

    /// The share of `cell` that a clue takes at its top.
    pub fn headroom(&self, cell: Cell) -> f32 {
        self.depths.get(&cell).copied().filter(|_| !self.is_taken(cell)).unwrap_or(0.0)
    }
}

/// Paints `blank` over `under`, but for its own grey areas, which go beneath both.
pub(super) fn paint(blank: Frame, under: Frame) -> Frame {
    let mut items = blank.items;
    let areas = items.iter().take_while(|item| matches!(item, Item::Fill(..))).count();
    items.splice(areas..areas, under.items);
    Frame { items }
}
