//! A wrap-around cover: the back, the spine and the front in one piece.

mod back;
mod cards;
mod front;

use super::Manuscript;
use super::text::{Type, one_line};
use crate::base::Result;
use crate::drawing::{Align, Colour, Frame, Image, Item, Page, Path, Point, Rect, Stroke, Turn};
use crate::spec::design::{Cover, Look, Wrap};

/// Words keep this share of the page's shorter side away from its edges.
const MARGIN_SHARE: f32 = 0.1;
/// Squares of the background across a page.
const SQUARES: f32 = 12.0;
const GOLD: Colour = Colour::Rgb(0xff, 0xcf, 0x56);

impl Wrap {
    fn back(&self) -> Rect {
        Rect::new(self.bleed, self.bleed, self.page.width, self.page.height)
    }

    fn front(&self) -> Rect {
        self.back().moved(Point::new(self.page.width + self.spine, 0.0))
    }

    /// The front with its bleed.
    fn whole_front(&self) -> Rect {
        Rect::new(self.front().x, 0.0, self.page.width + self.bleed, self.size().height)
    }

    fn margin(&self) -> f32 {
        MARGIN_SHARE * self.page.width.min(self.page.height)
    }

    /// The points that a pixel of `image` takes when it fills the front.
    pub fn pixel(&self, image: &Image) -> f32 {
        let area = self.whole_front();
        (area.width / image.width as f32).max(area.height / image.height as f32)
    }
}

impl Cover {
    /// The cover, and whether its spine has text.
    pub fn draw(&self, book: &Manuscript<'_>, wrap: Wrap) -> Result<(Page, bool)> {
        let artist = Artist { cover: self, book, look: book.look, wrap };
        let (size, area, mut page) = (wrap.size(), wrap.whole_front(), Page::default());
        // An image that is wider than the front reaches under the back, which then covers it.
        let painted = if self.image.is_some() { area.x } else { size.width };
        artist.background(&mut page.frame, Rect::new(0.0, 0.0, painted, size.height));
        page.backdrop = self.image.clone().map(|image| {
            let pixel = wrap.pixel(&image);
            let (width, height) = (image.width as f32 * pixel, image.height as f32 * pixel);
            let (x, y) = (area.x + (area.width - width) / 2.0, (area.height - height) / 2.0);
            (image, Rect::new(x, y, width, height))
        });
        artist.back(&mut page.frame)?;
        let spine = artist.spine();
        let has_spine_text = spine.is_some();
        page.frame.items.extend(spine);
        artist.front(&mut page.frame)?;
        Ok((page, has_spine_text))
    }
}

struct Artist<'a> {
    cover: &'a Cover,
    book: &'a Manuscript<'a>,
    look: &'a Look,
    wrap: Wrap,
}

impl<'a> Artist<'a> {
    fn is_light(&self) -> bool {
        let [red, green, blue] = self.cover.colour.rgb().map(u32::from);
        299 * red + 587 * green + 114 * blue > 150_000
    }

    /// The cover's colour, moved `percent` of the way to `other`.
    fn mixed(&self, other: Colour, percent: u32) -> Colour {
        let (ours, theirs) = (self.cover.colour.rgb(), other.rgb());
        let mix = |i: usize| {
            ((u32::from(ours[i]) * (100 - percent) + u32::from(theirs[i]) * percent) / 100) as u8
        };
        Colour::Rgb(mix(0), mix(1), mix(2))
    }

    fn ink(&self) -> Colour {
        if self.is_light() { Colour::BLACK } else { Colour::WHITE }
    }

    fn accent(&self) -> Colour {
        if self.is_light() { Colour::BLACK } else { GOLD }
    }

    /// Type whose size is `share` of the page's shorter side.
    fn style(&self, share: f32) -> Type<'a> {
        let size = share * self.wrap.page.width.min(self.wrap.page.height);
        self.look.label().sized(size.max(self.look.template.sizes.smallest)).coloured(self.ink())
    }

    /// The colour, ruled faintly like squared paper. Nothing changes at the folds, which a
    /// binder may miss by a millimetre or two.
    fn background(&self, frame: &mut Frame, area: Rect) {
        frame.fill(Path::of_rect(area), self.cover.colour);
        let (pitch, mut lines) = (self.wrap.page.width / SQUARES, Path::default());
        let steps = |first: f32, end: f32| {
            (0..).map(move |n| first + n as f32 * pitch).take_while(move |&at| at < end)
        };
        for x in steps((self.wrap.front().x + pitch / 2.0) % pitch, area.width) {
            lines.add_line(Point::new(x, 0.0), Point::new(x, area.height));
        }
        for y in steps(self.wrap.bleed + pitch / 2.0, area.height) {
            lines.add_line(Point::new(0.0, y), Point::new(area.width, y));
        }
        frame.stroke(lines, Stroke { colour: self.mixed(self.ink(), 7), ..self.look.thin() });
    }

    /// The title and author, reading downwards, if they fit at the floor on type or above.
    fn spine(&self) -> Option<Item> {
        let (room, length) =
            (self.wrap.spine_text?, self.wrap.page.height - 2.0 * self.wrap.margin());
        let smallest = self.look.template.sizes.smallest;
        let author = self.book.matter.author.as_deref().map(one_line);
        let set = |size: f32, author: Option<&str>| {
            let (style, mut line) = (self.style(1.0).sized(size), Frame::default());
            let (title, author) = (one_line(self.book.title()), author.unwrap_or_default());
            let width = style.width(&title) + style.regular().width(author) + 2.0 * size;
            line.text(style.set(title, Point::default(), Align::Left));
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
        let (line, ink) = tries.find_map(|(size, author)| set(size, author))?;
        let x = self.wrap.back().right() + self.wrap.spine / 2.0 + ink.y + ink.height / 2.0;
        let to = Point::new(x, self.wrap.bleed + self.wrap.margin());
        Some(Item::Turned(Turn { cos: 0.0, sin: 1.0, to }, line))
    }
}
