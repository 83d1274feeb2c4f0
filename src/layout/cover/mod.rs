//! A wrap-around cover: the back, the spine and the front in one piece.

mod artist;
mod back;
mod cards;
mod front;
mod spine;

pub(crate) use spine::Blank;

use self::artist::Artist;
use crate::base::Result;
use crate::drawing::{Page, Rect};
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::{Cover, Wrap};

impl Cover {
    /// The cover, and why its spine is blank although it could have had text.
    pub fn draw(&self, book: &Manuscript, wrap: Wrap) -> Result<(Page, Option<Blank>)> {
        let artist = Artist { cover: self, book, look: book.look(), wrap };
        let (size, area, mut page) = (wrap.size(), wrap.whole_front(), Page::default());
        // An image that is wider than the front reaches under the back, which then covers it.
        let painted = if self.image.is_some() { area.x } else { size.width };
        artist.background(&mut page.frame, Rect::new(0.0, 0.0, painted, size.height));
        page.backdrop = self.image.clone().map(|image| {
            let pixel = wrap.pixel(&image);
            let (width, height) = (image.size().width * pixel, image.size().height * pixel);
            let (x, y) = (area.x + (area.width - width) / 2.0, (area.height - height) / 2.0);
            (image, Rect::new(x, y, width, height))
        });
        artist.back(&mut page.frame)?;
        let spine = wrap.spine_text.map(|room| artist.spine(room));
        let blank = spine.and_then(|spine| spine.map(|words| page.frame.items.push(words)).err());
        artist.front(&mut page.frame)?;
        Ok((page, blank))
    }
}
