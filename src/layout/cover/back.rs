//! The back of the cover.

use super::artist::{Artist, legible};
use crate::base::{Code, Error, Result};
use crate::drawing::{Align, Colour, Frame, Item, Path, Photo, Point, Rect};
use crate::layout::flow::text::largest_fitting;
use crate::text::say;

/// The most that a logo takes, as shares of the page's shorter side.
const LOGO: (f32, f32) = (0.24, 0.14);
/// Type sizes as shares of the page's shorter side. The blurb takes the first that fits.
const TITLE_SIZE: f32 = 0.065;
const BLURB_SIZES: [f32; 6] = [0.036, 0.032, 0.029, 0.026, 0.023, 0.02];

impl Artist<'_> {
    pub(super) fn back(&self, frame: &mut Frame) -> Result<()> {
        let (back, gap) = (self.wrap.back(), 0.04 * self.wrap.side());
        let mut area = back.inset(self.wrap.margin() + gap / 2.0);
        let image = self
            .cover
            .back_image
            .as_ref()
            .map(|image| Photo::filling(image, self.wrap.back_face()));
        frame.items.extend(image.map(Item::Photo));
        let barcode = self.wrap.barcode.map(|barcode| barcode.moved(back.origin()));
        if let Some(barcode) = barcode {
            frame.fill(Path::of_rect(barcode), Colour::WHITE);
        }
        if let Some(logo) = &self.cover.logo {
            let (width, height) = (LOGO.0 * self.wrap.side(), LOGO.1 * self.wrap.side());
            let in_the_way = barcode.filter(|barcode| barcode.x < area.x + width + gap);
            let bottom = in_the_way.map_or(area.bottom(), |barcode| barcode.y - gap);
            let Rect { width, height, .. } =
                Photo::within(logo, Rect::new(0.0, 0.0, width, height)).area;
            frame.items.push(Item::Photo(Photo::within(
                logo,
                Rect::new(area.x, bottom - height, width, height),
            )));
            area.height = bottom - height - gap - area.y;
        }
        area.height =
            barcode.map_or(area.height, |barcode| area.height.min(barcode.y - gap - area.y));
        let has_image = self.cover.back_image.is_some();
        if has_image && self.cover.blurb.is_none() {
            return Ok(());
        }
        let fitting = BLURB_SIZES.into_iter().find_map(|size| self.words(area, size));
        let (words, end) = fitting.ok_or_else(|| {
            Error::unmet(Code::DoesNotFit, "the blurb is too long for the back of the cover")
                .about("cover")
                .help("shorten `blurb`, or use a larger `page`")
        })?;
        let rest = Rect::new(area.x, end + gap, area.width, area.bottom() - end - gap);
        if has_image {
            frame.fill(
                Path::of_rect(Rect { height: end - area.y, ..area }.inset(-0.75 * gap)),
                self.cover.colour,
            );
        } else if let Some(cards) = [(2, 0.75), (1, 0.35)].into_iter().find_map(|(count, least)| {
            self.wall(Rect { height: rest.height.min(0.7 * rest.width), ..rest }, (count, 1), least)
        }) {
            frame.place(cards, rest.centre());
        }
        frame.place(words, Point::default());
        Ok(())
    }

    /// The title, the blurb and, if there is room, the count of each genre; and where they end.
    fn words(&self, area: Rect, size: f32) -> Option<(Frame, f32)> {
        let (strings, smallest) = (&self.look.strings, self.look.template.sizes.smallest);
        let title = largest_fitting(
            self.display(TITLE_SIZE, &self.book.title()),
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
        let list = style.bold().coloured(legible(self.accent(), self.cover.colour));
        let list = list.wrap(&self.lines_on_back().join("\n"), area.width);
        if list.line_count() > 0 && y + style.leading + list.height() <= area.bottom() {
            list.draw(&mut frame, Point::new(area.x, y + style.leading), Align::Left);
            y += style.leading + list.height();
        }
        (y <= area.bottom()).then_some((frame, y))
    }
}
