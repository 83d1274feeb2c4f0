//! Where the ink of shapes lies, which for text depends on its fonts.

use super::{Fonts, Frame, Item, Rect};

impl Item {
    /// A rectangle that holds all of the item's ink, if it has any.
    pub fn bounds(&self, fonts: &Fonts) -> Option<Rect> {
        match self {
            Self::Fill(path, _) => path.bounds(),
            Self::Stroke(path, stroke) => Some(path.bounds()?.inset(-stroke.width / 2.0)),
            Self::Text(text) => fonts.ink(text),
            Self::Photo(photo) => Some(photo.shown),
            Self::Turned(turn, frame) => {
                Rect::around(frame.bounds(fonts)?.corners().map(|corner| turn.apply(corner)))
            }
            Self::Link(..) => None,
        }
    }
}

impl Frame {
    pub fn bounds(&self, fonts: &Fonts) -> Option<Rect> {
        let each = self.items.iter().filter_map(|item| item.bounds(fonts));
        Rect::around(each.flat_map(Rect::corners))
    }
}
