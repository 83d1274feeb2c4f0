//! A grid with gaps between its cells, drawn as if it had none.

use super::{Drawable, Footprint, View};
use crate::drawing::{Frame, GridStyle, Point};

/// Here `style.cell` is the distance from one cell to the next, and each stands in the middle of
/// its square. A grid without gaps is drawn as it is.
pub(super) struct Pitched<'a>(pub &'a dyn Drawable);

impl Pitched<'_> {
    /// The share of its square that a cell takes, across and down.
    pub fn share(&self) -> f32 {
        1.0 / (1.0 + self.0.gap())
    }
}

impl Drawable for Pitched<'_> {
    fn footprint(&self, view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let Footprint { columns, rows, smallest_cell } = self.0.footprint(view, style);
        let (gap, share) = (self.0.gap(), self.share());
        let count = |cells: f32| if gap > 0.0 { ((cells + gap) * share).round() } else { cells };
        Footprint {
            columns: count(columns),
            rows: count(rows),
            smallest_cell: smallest_cell / share,
        }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut frame, cell) = (Frame::default(), self.share() * style.cell);
        let edge = (style.cell - cell) / 2.0;
        frame.place(self.0.draw(view, &GridStyle { cell, ..*style }), Point::new(edge, edge));
        frame
    }
}
