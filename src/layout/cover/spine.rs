//! The words on the spine.

use super::artist::Artist;
use crate::base::Result;
use crate::drawing::{Align, Frame, Item, Point, Turn};

/// Why a spine that its printer would print on is left blank.
pub(super) enum Blank {
    TooThin,
    TitleTooLong,
}

impl Artist<'_> {
    /// The title and author, reading downwards, if they fit at the floor on type or above.
    pub(super) fn spine(&self, room: f32) -> Result<Item, Blank> {
        let length = self.wrap.page.height - 2.0 * self.wrap.margin();
        let (smallest, matter) = (self.smallest_type(), self.book.matter());
        let volume = self
            .book
            .volume_line(&matter.title)
            .and(matter.volume)
            .map(|number| number.to_string());
        let title = self
            .look
            .strings
            .joined([self.look.one_line(&self.book.title())].into_iter().chain(volume));
        let author = self.book.matter().author.as_deref().map(|name| self.look.one_line(name));
        let set = |size: f32, author: Option<&str>| {
            let (style, mut line) = (self.display(1.0, &title).sized(size), Frame::default());
            let author = author.unwrap_or_default();
            let width = style.width(&title) + style.regular().width(author) + 2.0 * size;
            line.text(style.set(&title, Point::default(), Align::Left));
            line.text(style.regular().set(author, Point::new(length, 0.0), Align::Right));
            let ink = line.bounds(&self.look.fonts)?;
            (width <= length && ink.height <= room).then_some((line, ink))
        };
        let largest = (0.8 * room).min(self.style(0.05).size).max(smallest);
        let sizes = (0..)
            .map(|step| largest - 0.5 * step as f32)
            .take_while(|&size| size > smallest)
            .chain([smallest]);
        let mut tries = [author.as_deref(), None]
            .into_iter()
            .flat_map(|author| sizes.clone().map(move |size| (size, author)));
        let (line, ink) = tries.find_map(|(size, author)| set(size, author)).ok_or_else(|| {
            let title = self.display(1.0, &title).sized(smallest).set(
                &title,
                Point::default(),
                Align::Left,
            );
            let is_thin = self.look.fonts.ink(&title).is_some_and(|ink| ink.height > room);
            if is_thin { Blank::TooThin } else { Blank::TitleTooLong }
        })?;
        let x = self.wrap.back().right() + self.wrap.spine / 2.0 + ink.y + ink.height / 2.0;
        let to = Point::new(x, self.wrap.bleed + self.wrap.margin());
        Ok(Item::Turned(Turn { cos: 0.0, sin: 1.0, to }, line))
    }
}
