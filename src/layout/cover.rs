//! A wrap-around cover: the back, the spine and the front in one piece.

use std::sync::Arc;

use super::front::largest_fitting;
use super::manuscript::view;
use super::pages::too_small;
use super::text::{Type, one_line};
use super::tile::Tile;
use super::{Look, Manuscript};
use crate::drawing::{
    Align, Colour, Frame, Image, Item, Page, Path, Point, Rect, Size, Stroke, Turn,
};
use crate::error::{Error, Result};
use crate::input::values::POINTS_PER_INCH;

/// The area that printers fill with a barcode, and its distance from the back's lower right corner.
const BARCODE: Size = Size::new(2.0 * POINTS_PER_INCH, 1.2 * POINTS_PER_INCH);
const BARCODE_INSET: f32 = 0.25 * POINTS_PER_INCH;
/// Words keep this share of the page's shorter side away from its edges.
const MARGIN_SHARE: f32 = 0.1;
/// The cosine and sine of 9°, by which the outer puzzles on the front lean.
const LEAN: (f32, f32) = (0.987_688, 0.156_434);
const GOLD: Colour = Colour::Rgb(0xff, 0xcf, 0x56);

/// What the spec asks of the cover.
pub(crate) struct Cover {
    pub colour: Colour,
    pub blurb: Option<String>,
    pub image: Option<Arc<Image>>,
    pub show_title: bool,
}

/// What the printer asks of it.
#[derive(Clone, Copy)]
pub(crate) struct Wrap {
    pub page: Size,
    pub bleed: f32,
    pub spine: f32,
    /// The width that text may take on the spine, if it may have any.
    pub spine_text: Option<f32>,
    pub has_barcode: bool,
}

impl Wrap {
    pub fn size(&self) -> Size {
        Size::new(
            2.0 * (self.page.width + self.bleed) + self.spine,
            self.page.height + 2.0 * self.bleed,
        )
    }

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
        let (pitch, mut lines) = (self.wrap.page.width / 12.0, Path::default());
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

    /// "120 puzzles · Easy to Hard".
    fn facts(&self) -> String {
        let (strings, count) = (&self.look.strings, self.book.entries.len());
        let key = if count == 1 { "book.cover.one_puzzle" } else { "book.cover.puzzles" };
        let levels = self.look.level_range(self.book.levels(0..count));
        self.look.joined([strings.fill(key, &[("count", &count)])].into_iter().chain(levels))
    }

    fn front(&self, frame: &mut Frame) -> Result<()> {
        let (matter, margin) = (self.book.matter, self.wrap.margin());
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
        let has_image = self.cover.image.is_some();
        let big = self.style(if has_image { 0.1 } else { 0.145 });
        let title = fitted(
            Type { leading: 1.08 * big.size, ..big },
            Some(self.book.title()),
            if has_image { 0.18 } else { 0.3 },
        );
        let subtitle = fitted(self.style(0.046).regular(), matter.subtitle.as_deref(), 0.12);
        let author = fitted(self.style(0.046), matter.author.as_deref(), 0.08);
        let facts = fitted(self.style(0.038).coloured(self.accent()), Some(&self.facts()), 0.06);
        let gap = 0.2 * margin;
        let stack = |frame: &mut Frame, parts: &[&super::text::Paragraph<'_>], top: f32| {
            let mut y = top;
            for part in parts.iter().filter(|part| part.line_count() > 0) {
                part.draw(frame, Point::new(area.x + area.width / 2.0, y), Align::Centre);
                y += part.height() + gap;
            }
            y
        };
        let needed = stack(&mut Frame::default(), &[&title, &subtitle, &author, &facts], 0.0);
        if !self.cover.show_title && has_image {
            return Ok(());
        } else if needed > area.height {
            return Err(too_small("the cover's title"));
        } else if has_image {
            let (mut words, whole) = (Frame::default(), self.wrap.whole_front());
            let end = stack(&mut words, &[&title, &subtitle, &author], area.y);
            let band =
                Rect::new(whole.x, area.y - 2.0 * gap, whole.width, end - area.y + 3.0 * gap);
            frame.fill(Path::of_rect(band), self.cover.colour);
            frame.place(words, Point::default());
            return Ok(());
        }
        let top = stack(
            frame,
            &[&title, &subtitle],
            area.y + (0.03 * area.height).min(area.height - needed),
        );
        let bottom = area.bottom() + gap - stack(&mut Frame::default(), &[&facts, &author], 0.0);
        stack(frame, &[&facts, &author], bottom);
        self.fan(frame, Rect::new(area.x, top + gap, area.width, bottom - top - 3.0 * gap));
        Ok(())
    }

    /// Up to three of the book's puzzles that stay legible in a square of `side`: of different
    /// genres if it has them, and else from its start, middle and end.
    fn showpieces(&self, side: f32) -> Vec<Tile<'a>> {
        let legible = |footprint: &crate::genres::Footprint| {
            footprint.smallest_cell * footprint.columns.max(footprint.rows) <= side
        };
        let entries: Vec<_> =
            self.book.entries.iter().filter(|entry| legible(&entry.blank)).collect();
        let mut chosen: Vec<usize> = Vec::new();
        let genre = |index: usize| entries[index].puzzle.clues.genre().info().name;
        for index in 0..entries.len() {
            if chosen.iter().all(|&other| genre(other) != genre(index)) {
                chosen.push(index);
            }
        }
        if chosen.len() < 3 {
            chosen.extend(
                [entries.len() / 2, entries.len().saturating_sub(1)]
                    .into_iter()
                    .filter(|&i| i < entries.len()),
            );
            chosen.sort_unstable();
            chosen.dedup();
        }
        let count = chosen.len().min(3);
        let tile = |place: usize| {
            let puzzle = entries[chosen[place * chosen.len() / count]].puzzle;
            Tile::new(self.look, &*puzzle.clues, view(puzzle, false))
        };
        (0..count).map(tile).collect()
    }

    /// Puzzles on white cards, fanned out in `area`.
    fn fan(&self, frame: &mut Frame, area: Rect) {
        const GRID_SHARE: f32 = 0.88;
        let side = (0.66 * area.width).min(0.86 * area.height);
        let (outer, centre) =
            (0.8 * side, Point::new(area.x + area.width / 2.0, area.y + area.height / 2.0));
        let mut tiles = self.showpieces(GRID_SHARE * outer);
        let mut card = |tile: &Tile<'_>, side: f32, lean: f32, to: Point| {
            let Some(cell) = tile.cell_within(GRID_SHARE * side * 1.001) else { return };
            let (grid, border) = (tile.size(cell), (1.0 - GRID_SHARE) * side / 2.0);
            let paper = Rect::new(-grid.width / 2.0, -grid.height / 2.0, grid.width, grid.height)
                .inset(-border);
            let mut card = Frame::default();
            let shadow = (
                paper.inset(-0.1 * border).moved(Point::new(0.0, 0.22 * border)),
                self.mixed(Colour::BLACK, 40),
            );
            for (rect, colour) in [shadow, (paper, Colour::WHITE)] {
                let mut path = Path::default();
                path.add_rounded_rect(rect, 0.45 * border);
                card.fill(path, colour);
            }
            card.place(tile.draw_centred(cell), Point::default());
            let (cos, sin) = if lean == 0.0 { (1.0, 0.0) } else { (LEAN.0, lean * LEAN.1) };
            frame.items.push(Item::Turned(Turn { cos, sin, to }, card));
        };
        if let [left, _, right] = &tiles[..] {
            let reach = ((area.width + 0.7 * self.wrap.margin() - outer * (LEAN.0 + LEAN.1)) / 2.0)
                .min(0.7 * side);
            card(left, outer, -1.0, centre + Point::new(-reach, -0.1 * side));
            card(right, outer, 1.0, centre + Point::new(reach, -0.1 * side));
            card(&tiles[1], side, 0.0, centre + Point::new(0.0, 0.06 * side));
        } else {
            let side = area.width.min(area.height) * 0.9;
            tiles = self.showpieces(GRID_SHARE * side);
            tiles.first().into_iter().for_each(|tile| card(tile, side, 0.0, centre));
        }
    }

    fn back(&self, frame: &mut Frame) -> Result<()> {
        let (back, strings) = (self.wrap.back(), &self.look.strings);
        let area = back.inset(1.2 * self.wrap.margin());
        let corner = Point::new(back.right() - BARCODE_INSET, back.bottom() - BARCODE_INSET);
        let barcode = Rect::new(
            corner.x - BARCODE.width,
            corner.y - BARCODE.height,
            BARCODE.width,
            BARCODE.height,
        );
        let mut bottom = area.bottom();
        if self.wrap.has_barcode {
            frame.fill(Path::of_rect(barcode), Colour::WHITE);
            bottom = barcode.y - BARCODE_INSET;
        }
        let smallest = self.look.template.sizes.smallest;
        let title = largest_fitting(
            self.style(0.06),
            smallest,
            self.book.title(),
            area.width,
            0.15 * area.height,
        );
        let blurb = self.cover.blurb.as_deref().unwrap_or(strings.get("book.cover.blurb"));
        let lessons = &self.book.rulebook.lessons;
        let list: Vec<String> = lessons
            .iter()
            .map(|lesson| {
                strings.fill(
                    "book.cover.genre",
                    &[("count", &lesson.puzzles), ("name", &lesson.rules.name)],
                )
            })
            .collect();
        for share in [0.032, 0.029, 0.026, 0.023, 0.02] {
            let style = self.look.body().sized(self.style(share).size).coloured(self.ink());
            let (mut words, mut y) = (Frame::default(), area.y + title.height() + style.leading);
            title.draw(&mut words, area.origin(), Align::Left);
            for paragraph in blurb.lines().filter(|line| !line.trim().is_empty()) {
                let text = style.wrap(paragraph.trim(), area.width);
                text.draw(&mut words, Point::new(area.x, y), Align::Left);
                y += text.height() + style.leading / 2.0;
            }
            if y > bottom {
                continue;
            }
            let list = style.bold().coloured(self.accent()).wrap(&list.join("\n"), area.width);
            if y + style.leading + list.height() <= bottom {
                list.draw(&mut words, Point::new(area.x, y + style.leading / 2.0), Align::Left);
            }
            frame.place(words, Point::default());
            return Ok(());
        }
        Err(Error::unmet("the blurb is too long for the back of the cover")
            .about("cover")
            .help("shorten `blurb`"))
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
