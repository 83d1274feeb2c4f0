//! The sizes of a page and of a cover, once the printer has had its say.

use super::Margins;
use crate::drawing::{Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    pub page: Size,
    pub margins: Margins,
}

impl Geometry {
    /// The area inside the margins of the page with this number. Odd pages are on the right.
    pub fn inside_margins(&self, number: usize) -> Rect {
        let Margins { top, bottom, inside, outer } = self.margins;
        let left = if number % 2 == 1 { inside } else { outer };
        Rect::new(left, top, self.page.width - inside - outer, self.page.height - top - bottom)
    }
}

/// What the printer asks of a cover.
#[derive(Clone, Copy)]
pub(crate) struct Wrap {
    /// The front once it is cut or wrapped round its board.
    pub page: Size,
    pub bleed: f32,
    pub spine: f32,
    /// The width that text may take on the spine, if it may have any.
    pub spine_text: Option<f32>,
    /// How far from the spine the cover bends.
    pub crease: f32,
    /// How far text stays inside the edges, at least.
    pub text_inset: f32,
    /// The part of the back that stays white, from its corner.
    pub barcode: Option<Rect>,
}

impl Wrap {
    pub fn size(&self) -> Size {
        Size::new(
            2.0 * (self.page.width + self.bleed) + self.spine,
            self.page.height + 2.0 * self.bleed,
        )
    }
}
