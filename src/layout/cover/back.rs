//! The back of the cover.

use super::artist::Artist;
use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Error, Result};
use crate::drawing::{Align, Colour, Frame, Path, Point, Rect, Size};
use crate::layout::flow::text::largest_fitting;
use crate::text::say;

/// The area that printers fill with a barcode, and its distance from the lower right corner.
const BARCODE: Size = Size::new(2.0 * POINTS_PER_INCH, 1.2 * POINTS_PER_INCH);
const BARCODE_INSET: f32 = 0.25 * POINTS_PER_INCH;
/// Type sizes as shares of the page's shorter side. The blurb takes the first that fits.
const TITLE_SIZE: f32 = 0.06;
const BLURB_SIZES: [f32; 5] = [0.032, 0.029, 0.026, 0.023, 0.02];

impl Artist<'_> {
    pub(crate) fn back(&self, frame: &mut Frame) -> Result<()> {
        let back = self.wrap.back();
        let mut area = back.inset(1.2 * self.wrap.margin());
        if self.wrap.has_barcode {
            let (right, bottom) = (back.right() - BARCODE_INSET, back.bottom() - BARCODE_INSET);
            let barcode = Rect::new(
                right - BARCODE.width,
                bottom - BARCODE.height,
                BARCODE.width,
                BARCODE.height,
            );
            frame.fill(Path::of_rect(barcode), Colour::WHITE);
            area.height = area.height.min(barcode.y - BARCODE_INSET - area.y);
        }
        let fitting = BLURB_SIZES.into_iter().find_map(|size| self.words(area, size));
        let (words, end) = fitting.ok_or_else(|| {
            Error::unmet(Code::DoesNotFit, "the blurb is too long for the back of the cover")
                .about("cover")
                .help("shorten `blurb`, or use a larger `page`")
        })?;
        frame.place(words, Point::default());
        self.examples(frame, Rect::new(area.x, end, area.width, area.bottom() - end));
        Ok(())
    }

    /// The title, the blurb and, if there is room, the count of each genre; and where they end.
    fn words(&self, area: Rect, size: f32) -> Option<(Frame, f32)> {
        let (strings, smallest) = (&self.look.strings, self.look.template.sizes.smallest);
        let title = largest_fitting(
            self.style(TITLE_SIZE),
            smallest,
            &self.book.title(),
            area.width,
            0.2 * area.height,
        );
        let style = self.look.body().sized(self.style(size).size).coloured(self.ink());
        let (mut frame, mut y) = (Frame::default(), area.y + title.height());
        title.draw(&mut frame, area.origin(), Align::Left);
        let blurb = self.cover.blurb.clone().unwrap_or_else(|| say!(strings, "book.cover.blurb"));
        for paragraph in blurb.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let text = style.wrap(paragraph, area.width);
            text.draw(&mut frame, Point::new(area.x, y + style.leading / 2.0), Align::Left);
            y += text.height() + style.leading / 2.0;
        }
        let counts = self.book.rulebook.sets.iter().map(|set| {
            say!(strings, "book.cover.genre", count = set.puzzles, name = set.rules.name)
        });
        let list = style
            .bold()
            .coloured(self.accent())
            .wrap(&counts.collect::<Vec<_>>().join("\n"), area.width);
        if y + style.leading + list.height() <= area.bottom() {
            list.draw(&mut frame, Point::new(area.x, y + style.leading), Align::Left);
            y += style.leading + list.height();
        }
        (y <= area.bottom()).then_some((frame, y))
    }
}
