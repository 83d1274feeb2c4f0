//! A cover's areas, colours and type.

use crate::drawing::{Colour, Face, Point, Rect, lightness};
use crate::layout::flow::text::Type;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::{Cover, Look, Style, Wrap};

/// Words keep this share of the page's shorter side away from its edges.
const MARGIN_SHARE: f32 = 0.1;
/// The floor on type in a cover's puzzles and on its spine. Large print does not raise it.
const SMALLEST_TYPE: f32 = 7.0;
/// Colours that differ less in lightness do not read on one another.
const LEAST_CONTRAST: u8 = 80;
const GOLD: Colour = Colour::Rgb(0xff, 0xcf, 0x56);
const RED: Colour = Colour::Rgb(0xc8, 0x2a, 0x36);
const WINE: Colour = Colour::Rgb(0x6d, 0x1a, 0x2f);

impl Wrap {
    pub fn back(&self) -> Rect {
        Rect::new(self.bleed, self.bleed, self.page.width, self.page.height)
    }

    pub fn front(&self) -> Rect {
        self.back().moved(Point::new(self.page.width + self.spine, 0.0))
    }

    /// What an image or a band may fill of the front: from its crease, and with its bleed. Nothing
    /// changes at a fold, which a binder may miss by a millimetre or two.
    pub fn front_face(&self) -> Rect {
        let left = self.front().x + self.crease;
        Rect::new(left, 0.0, self.size().width - left, self.size().height)
    }

    pub fn back_face(&self) -> Rect {
        Rect { x: 0.0, ..self.front_face() }
    }

    pub fn side(&self) -> f32 {
        self.page.width.min(self.page.height)
    }

    pub fn margin(&self) -> f32 {
        (MARGIN_SHARE * self.side()).max(self.text_inset).max(self.crease + 0.04 * self.side())
    }
}

pub(crate) struct Artist<'a> {
    pub cover: &'a Cover,
    pub book: &'a Manuscript,
    pub look: &'a Look,
    pub wrap: Wrap,
}

/// Black or white, whichever reads on `ground`.
pub(super) fn ink_on(ground: Colour) -> Colour {
    if lightness(ground.rgb()) > 150 { Colour::BLACK } else { Colour::WHITE }
}

/// `wanted`, if that reads on `ground`.
pub(super) fn legible(wanted: Colour, ground: Colour) -> Colour {
    let contrast = lightness(wanted.rgb()).abs_diff(lightness(ground.rgb()));
    if contrast >= LEAST_CONTRAST { wanted } else { ink_on(ground) }
}

impl<'a> Artist<'a> {
    /// The cover's colour, moved `percent` of the way to `other`.
    pub fn mixed(&self, other: Colour, percent: u32) -> Colour {
        let (ours, theirs) = (self.cover.colour.rgb(), other.rgb());
        let mix = |i: usize| {
            ((u32::from(ours[i]) * (100 - percent) + u32::from(theirs[i]) * percent) / 100) as u8
        };
        Colour::Rgb(mix(0), mix(1), mix(2))
    }

    pub fn ink(&self) -> Colour {
        ink_on(self.cover.colour)
    }

    pub fn accent(&self) -> Colour {
        self.cover.accent.unwrap_or(match self.cover.style {
            _ if self.ink() == Colour::WHITE => GOLD,
            Style::Classic | Style::Elegant => WINE,
            _ => RED,
        })
    }

    pub fn smallest_type(&self) -> f32 {
        self.look
            .template
            .sizes
            .smallest
            .min(SMALLEST_TYPE)
            .max(self.book.design.product.printer.smallest_type)
    }

    /// Type whose size is `share` of the page's shorter side.
    pub fn style(&self, share: f32) -> Type<'a> {
        let size = share * self.wrap.side();
        self.look.label().sized(size.max(self.look.template.sizes.smallest)).coloured(self.ink())
    }

    /// Like [`Self::style`], in the display font if that has all of `text`.
    pub fn display(&self, share: f32, text: &str) -> Type<'a> {
        let is_whole =
            text.lines().all(|line| self.look.fonts.unprintable(line, Face::Display).is_none());
        let face = if self.cover.has_display_font && is_whole { Face::Display } else { Face::Bold };
        Type { face, ..self.style(share) }
    }
}
