//! The front of the cover.

use super::artist::Artist;
use crate::base::Result;
use crate::drawing::{Align, Frame, Path, Point, Rect};
use crate::layout::flow::pages::too_small;
use crate::layout::flow::text::{Paragraph, Type, largest_fitting};
use crate::text::say;

/// Each text's size as a share of the page's shorter side, and its most height as a share of the
/// front's.
const TITLE: (f32, f32) = (0.145, 0.3);
const TITLE_OVER_IMAGE: (f32, f32) = (0.1, 0.18);
const SUBTITLE: (f32, f32) = (0.046, 0.12);
const AUTHOR: (f32, f32) = (0.046, 0.08);
const FACTS: (f32, f32) = (0.038, 0.06);
const TITLE_LEADING: f32 = 1.12;

/// Centred paragraphs, one under another.
struct Stack<'a> {
    parts: Vec<&'a Paragraph<'a>>,
    gap: f32,
}

impl<'a> Stack<'a> {
    fn new(parts: &[&'a Paragraph<'a>], gap: f32) -> Self {
        Self { parts: parts.iter().copied().filter(|part| part.line_count() > 0).collect(), gap }
    }

    fn height(&self) -> f32 {
        self.parts.iter().map(|part| part.height() + self.gap).sum::<f32>() - self.gap
    }

    fn draw(&self, frame: &mut Frame, mut top: Point) {
        for part in &self.parts {
            part.draw(frame, top, Align::Centre);
            top.y += part.height() + self.gap;
        }
    }
}

impl Artist<'_> {
    /// "120 puzzles · Easy to Hard".
    fn facts(&self) -> String {
        let (strings, count) = (&self.look.strings, self.book.entries.len());
        let puzzles = say!(
            strings,
            if count == 1 { "book.cover.one_puzzle" } else { "book.cover.puzzles" },
            count
        );
        let levels = self.look.level_range(self.book.levels(0..count));
        self.look.joined([puzzles].into_iter().chain(levels))
    }

    pub(crate) fn front(&self, frame: &mut Frame) -> Result<()> {
        let (matter, margin) = (self.book.matter(), self.wrap.margin());
        let has_image = self.cover.image.is_some();
        if has_image && !self.cover.show_title {
            return Ok(());
        }
        let (area, smallest) = (self.wrap.front().inset(margin), self.look.template.sizes.smallest);
        let fitted = |style, text: Option<&str>, share: f32| {
            largest_fitting(
                style,
                smallest,
                text.unwrap_or_default(),
                area.width,
                share * area.height,
            )
        };
        let (size, share) = if has_image { TITLE_OVER_IMAGE } else { TITLE };
        let large = Type { leading: TITLE_LEADING * self.style(size).size, ..self.style(size) };
        let title = fitted(large, Some(&self.book.title()), share);
        let subtitle =
            fitted(self.style(SUBTITLE.0).regular(), matter.subtitle.as_deref(), SUBTITLE.1);
        let author = fitted(self.style(AUTHOR.0), matter.author.as_deref(), AUTHOR.1);
        let facts =
            fitted(self.style(FACTS.0).coloured(self.accent()), Some(&self.facts()), FACTS.1);
        let (gap, middle) = (0.2 * margin, area.x + area.width / 2.0);
        if Stack::new(&[&title, &subtitle, &facts, &author], gap).height() > area.height {
            return Err(too_small("the cover's title"));
        }
        if has_image {
            // Words are legible on any image only if they have a band of their own.
            let (words, whole) =
                (Stack::new(&[&title, &subtitle, &author], gap), self.wrap.whole_front());
            let band =
                Rect::new(whole.x, area.y - 2.0 * gap, whole.width, words.height() + 4.0 * gap);
            frame.fill(Path::of_rect(band), self.cover.colour);
            words.draw(frame, Point::new(middle, area.y));
            return Ok(());
        }
        let (upper, lower) =
            (Stack::new(&[&title, &subtitle], gap), Stack::new(&[&facts, &author], gap));
        let (top, bottom) = (area.y + upper.height(), area.bottom() - lower.height());
        upper.draw(frame, Point::new(middle, area.y));
        lower.draw(frame, Point::new(middle, bottom));
        self.fan(frame, Rect::new(area.x, top + 2.0 * gap, area.width, bottom - top - 4.0 * gap));
        Ok(())
    }
}
