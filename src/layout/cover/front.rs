//! The front of the cover.

use super::artist::{Artist, legible};
use crate::base::Result;
use crate::drawing::{Align, Colour, Frame, Item, Path, Photo, Point, Rect};
use crate::layout::flow::pages::too_small;
use crate::layout::flow::text::{Paragraph, Type, largest_fitting};
use crate::spec::design::Style;

/// Each text's size as a share of the page's shorter side, and its most height as a share of the
/// front's.
const TITLE_OVER_IMAGE: (f32, f32) = (0.1, 0.18);
const SUBTITLE: (f32, f32) = (0.046, 0.12);
const AUTHOR: (f32, f32) = (0.046, 0.08);
const LINES: (f32, f32) = (0.04, 0.14);
const TITLE_LEADING: f32 = 1.12;

/// Centred on x = 0, one under another.
#[derive(Default)]
struct Stack {
    frame: Frame,
    height: f32,
}

impl Stack {
    fn add(&mut self, (frame, height): (Frame, f32), gap: f32) {
        if height > 0.0 {
            self.height += if self.height > 0.0 { gap } else { 0.0 };
            self.frame.place(frame, Point::new(0.0, self.height));
            self.height += height;
        }
    }

    fn add_text(&mut self, text: &Paragraph<'_>, gap: f32) {
        let mut frame = Frame::default();
        text.draw(&mut frame, Point::default(), Align::Centre);
        self.add((frame, text.height()), gap);
    }
}

impl<'a> Artist<'a> {
    fn fitted(&self, style: Type<'a>, text: &str, area: Rect, share: f32) -> Paragraph<'a> {
        largest_fitting(
            style,
            self.look.template.sizes.smallest,
            text,
            area.width,
            share * area.height,
        )
    }

    /// The title and subtitle, on `ground`.
    fn heading(
        &self,
        area: Rect,
        (size, share): (f32, f32),
        wanted: Colour,
        ground: Colour,
    ) -> Stack {
        let (title, mut stack) = (self.book.title(), Stack::default());
        let style = self.display(size, &title).coloured(legible(wanted, ground));
        // Tall faces need more room between their lines.
        let leading = (TITLE_LEADING * style.size).max(1.42 * style.cap_height());
        stack.add_text(&self.fitted(Type { leading, ..style }, &title, area, share), 0.0);
        let plain = self.style(SUBTITLE.0).regular().coloured(legible(self.ink(), ground));
        let subtitle = self.book.matter().subtitle.as_deref().unwrap_or_default();
        stack.add_text(&self.fitted(plain, subtitle, area, SUBTITLE.1), 0.03 * self.wrap.side());
        stack
    }

    /// Adds the lines and the author.
    fn credits(&self, stack: &mut Stack, area: Rect, has_room: bool) {
        let (gap, lines) = (0.025 * self.wrap.side(), self.lines_on_front(has_room).join("\n"));
        let style = self.style(LINES.0).coloured(legible(self.accent(), self.cover.colour));
        stack.add_text(&self.fitted(style, &lines, area, LINES.1), gap);
        let author = self.book.matter().author.as_deref().unwrap_or_default();
        stack.add_text(&self.fitted(self.style(AUTHOR.0), author, area, AUTHOR.1), gap);
    }

    /// Words are legible on any image only if they have a band of their own.
    fn over_image(&self, frame: &mut Frame, area: Rect) -> Result<()> {
        let (gap, (badges, height)) = (0.04 * self.wrap.side(), self.badges(area.width));
        if self.cover.show_title {
            let mut words = self.heading(area, TITLE_OVER_IMAGE, self.ink(), self.cover.colour);
            self.credits(&mut words, area, false);
            if words.height + 2.0 * gap + height > area.height {
                return Err(too_small("the cover's title"));
            }
            let band = Rect {
                y: area.y - gap,
                height: words.height + 2.0 * gap,
                ..self.wrap.front_face()
            };
            frame.fill(Path::of_rect(band), self.cover.colour);
            frame.place(words.frame, Point::new(area.centre().x, area.y));
        }
        frame.place(badges, Point::new(area.centre().x, area.bottom() - height));
        Ok(())
    }

    pub(super) fn front(&self, frame: &mut Frame) -> Result<()> {
        let (side, face, style) = (self.wrap.side(), self.wrap.front_face(), self.cover.style);
        let mut area = self.wrap.front().inset(self.wrap.margin());
        if let Some(image) = &self.cover.image {
            frame.items.push(Item::Photo(Photo::filling(image, face)));
            return self.over_image(frame, area);
        }
        let (gap, colour, accent) = (0.045 * side, self.cover.colour, self.accent());
        if style == Style::Elegant {
            area = area.inset(gap);
        }
        // The title's size, its colour, the panel behind it, and that panel's room above and below.
        let (size, wanted, panel, padding) = match style {
            Style::Classic => ((0.145, 0.3), self.ink(), colour, 0.0),
            Style::Bold => ((0.24, 0.31), colour, accent, gap),
            Style::Elegant => ((0.15, 0.3), accent, colour, 0.0),
            Style::Playful => ((0.17, 0.26), accent, Colour::WHITE, gap),
            Style::Mosaic => ((0.15, 0.22), colour, Colour::WHITE, gap),
        };
        let inside = if style == Style::Playful { area.inset(gap) } else { area };
        let (heading, mut foot) = (self.heading(inside, size, wanted, panel), Stack::default());
        foot.add(self.badges(area.width), 0.0);
        self.credits(&mut foot, area, true);
        let (taken, below) = (
            heading.height + 2.0 * padding,
            if foot.height > 0.0 { foot.height + gap } else { 0.0 },
        );
        let spare = area.height - taken - below - gap;
        if spare < 0.0 {
            return Err(too_small("the cover's title"));
        }
        let (top, art) = match style {
            Style::Mosaic => (area.y + spare + gap, Rect { height: spare, ..area }),
            Style::Bold => {
                (area.y - padding, Rect { y: area.y + taken, height: spare + padding, ..area })
            }
            _ => (area.y, Rect { y: area.y + taken + gap, height: spare, ..area }),
        };
        let mut shape = Path::default();
        match style {
            Style::Bold => shape.add_rect(Rect { height: top + taken, ..face }),
            Style::Mosaic => shape.add_rect(Rect { y: top, height: taken, ..face }),
            Style::Playful => shape.add_rounded_rect(Rect { height: taken, ..area }, 1.5 * gap),
            Style::Classic | Style::Elegant => {}
        }
        frame.fill(shape, panel);
        frame.place(heading.frame, Point::new(area.centre().x, top + padding));
        frame.place(foot.frame, Point::new(area.centre().x, area.bottom() - foot.height));
        self.show_puzzles(frame, art);
        Ok(())
    }
}
