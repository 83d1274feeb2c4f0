//! A cover's areas, colours and type.

use crate::drawing::{Colour, Frame, Image, Path, Point, Rect, Stroke};
use crate::layout::flow::text::Type;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::{Cover, Look, Wrap};

/// Words keep this share of the page's shorter side away from its edges.
const MARGIN_SHARE: f32 = 0.1;
/// Squares of the background across a page.
const SQUARES: f32 = 12.0;
const GOLD: Colour = Colour::Rgb(0xff, 0xcf, 0x56);

impl Wrap {
    pub fn back(&self) -> Rect {
        Rect::new(self.bleed, self.bleed, self.page.width, self.page.height)
    }

    pub fn front(&self) -> Rect {
        self.back().moved(Point::new(self.page.width + self.spine, 0.0))
    }

    /// The front with its bleed.
    pub fn whole_front(&self) -> Rect {
        Rect::new(self.front().x, 0.0, self.page.width + self.bleed, self.size().height)
    }

    pub fn margin(&self) -> f32 {
        MARGIN_SHARE * self.page.width.min(self.page.height)
    }

    /// The points that a pixel of `image` takes when it fills the front.
    pub fn pixel(&self, image: &Image) -> f32 {
        let area = self.whole_front();
        (area.width / image.size().width).max(area.height / image.size().height)
    }
}

pub(crate) struct Artist<'a> {
    pub cover: &'a Cover,
    pub book: &'a Manuscript,
    pub look: &'a Look,
    pub wrap: Wrap,
}

impl<'a> Artist<'a> {
    pub fn is_light(&self) -> bool {
        let [red, green, blue] = self.cover.colour.rgb().map(u32::from);
        299 * red + 587 * green + 114 * blue > 150_000
    }

    /// The cover's colour, moved `percent` of the way to `other`.
    pub fn mixed(&self, other: Colour, percent: u32) -> Colour {
        let (ours, theirs) = (self.cover.colour.rgb(), other.rgb());
        let mix = |i: usize| {
            ((u32::from(ours[i]) * (100 - percent) + u32::from(theirs[i]) * percent) / 100) as u8
        };
        Colour::Rgb(mix(0), mix(1), mix(2))
    }

    pub fn ink(&self) -> Colour {
        if self.is_light() { Colour::BLACK } else { Colour::WHITE }
    }

    pub fn accent(&self) -> Colour {
        if self.is_light() { Colour::BLACK } else { GOLD }
    }

    /// Type whose size is `share` of the page's shorter side.
    pub fn style(&self, share: f32) -> Type<'a> {
        let size = share * self.wrap.page.width.min(self.wrap.page.height);
        self.look.label().sized(size.max(self.look.template.sizes.smallest)).coloured(self.ink())
    }

    /// The colour, ruled faintly like squared paper. Nothing changes at the folds, which a
    /// binder may miss by a millimetre or two.
    pub fn background(&self, frame: &mut Frame, area: Rect) {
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
}
