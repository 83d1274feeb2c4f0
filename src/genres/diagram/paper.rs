//! The blank puzzle under a diagram: where its clues leave room, and how its cells are shaded.

use std::collections::BTreeMap;

use crate::base::Cell;
use crate::drawing::{Colour, Frame, GridStyle, Item, Path, Rect};

/// The shade of used cells in a puzzle that has grey cells of its own.
const DARK_SHADE: Colour = Colour::Grey(42);

pub(super) struct Paper {
    /// The ink of each cell's clue.
    clues: BTreeMap<Cell, Rect>,
}

impl Paper {
    pub fn of(blank: &Frame, style: &GridStyle<'_>) -> Self {
        let mut clues = BTreeMap::new();
        for item in &blank.items {
            if let (Item::Text(_), Some(ink)) = (item, item.bounds(style.fonts)) {
                let Rect { x, y, width, height } = ink;
                let place =
                    |start: f32, length: f32| ((start + length / 2.0) / style.cell) as usize;
                clues.insert(Cell::new(place(y, height), place(x, width)), ink);
            }
        }
        Self { clues }
    }

    /// Whether a clue takes the middle of `cell`, so that nothing can be written there.
    pub fn is_taken(&self, cell: Cell, style: &GridStyle<'_>) -> bool {
        self.clues.get(&cell).is_some_and(|ink| ink.bottom() > style.centre(cell).y)
    }

    /// How far down their cells the clues of `cells` reach.
    pub fn headroom(&self, cells: &[Cell], style: &GridStyle<'_>) -> f32 {
        let depth = |cell: &Cell| Some(self.clues.get(cell)?.bottom() - style.corner(*cell).y);
        cells.iter().filter_map(depth).fold(0.0, f32::max)
    }
}

/// Paints `blank` with `cells` shaded: over its own grey areas, and under its lines and text.
pub(super) fn shade(blank: Frame, cells: &[Cell], style: &GridStyle<'_>, frame: &mut Frame) {
    let mut items = blank.items;
    let areas = items.iter().take_while(|item| matches!(item, Item::Fill(..))).count();
    frame.items.extend(items.drain(..areas));
    let mut path = Path::default();
    cells.iter().for_each(|&cell| path.add_rect(style.square(cell)));
    frame.fill(path, if areas == 0 { style.shade } else { DARK_SHADE });
    frame.items.extend(items);
}
