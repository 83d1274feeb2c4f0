//! The title page and its back.

use super::Manuscript;
use super::look::rule;
use super::pages::{Pages, too_small};
use super::text::{Paragraph, Type};
use crate::base::Result;
use crate::drawing::{Align, Frame, Point};
use crate::spec::design::Look;

/// Heights on the page, as shares of it.
const TITLE_DROP: f32 = 0.16;
const DEDICATION_DROP: f32 = 0.25;
const AUTHOR_RISE: f32 = 0.05;
const MOST_ORNAMENTS: usize = 3;

/// `text` in `style`, or smaller down to `smallest`, until it is no taller than `height` and has
/// no word split.
pub(super) fn largest_fitting<'a>(
    style: Type<'a>,
    smallest: f32,
    text: &str,
    width: f32,
    height: f32,
) -> Paragraph<'a> {
    const STEP: f32 = 0.92;
    let mut size = style.size;
    loop {
        let paragraph = style.sized(size).wrap_evenly(text, width);
        if size <= smallest || paragraph.height() <= height && !paragraph.splits_a_word {
            return paragraph;
        }
        size = (size * STEP).max(smallest);
    }
}

pub(super) fn lay_out(book: &Manuscript<'_>, pages: &mut Pages<'_>) -> Result<()> {
    let matter = book.matter;
    let has_back = matter.is_bound || matter.dedication.is_some() || book.legal().next().is_some();
    if has_back
        || [&matter.title, &matter.subtitle, &matter.author].iter().any(|text| text.is_some())
    {
        let title = title_page(book, pages.width, pages.bottom)?;
        pages.display_page(title);
    }
    if has_back {
        let back = back_of_title(book, pages.width, pages.bottom)?;
        pages.display_page(back);
    }
    Ok(())
}

fn title_page(book: &Manuscript<'_>, width: f32, height: f32) -> Result<Frame> {
    let (look, matter, line) = (book.look, book.matter, book.look.line());
    let sizes = look.template.sizes;
    let title = largest_fitting(look.title(), sizes.label, book.title(), width, 0.3 * height);
    let plain = look.label().regular().sized(sizes.label.max(0.38 * sizes.title));
    let [subtitle, author] = [&matter.subtitle, &matter.author].map(|text| {
        largest_fitting(
            plain,
            sizes.body,
            text.as_deref().unwrap_or_default(),
            0.9 * width,
            0.15 * height,
        )
    });
    let divider = 2.4 * line;
    let upper = title.height() + divider + subtitle.height();
    let spare = height - upper - author.height() - line;
    if spare < 0.0 {
        return Err(too_small("the title, subtitle and author"));
    }
    let (mut frame, middle) = (Frame::default(), width / 2.0);
    let top = (TITLE_DROP * height).min(spare / 2.0);
    title.draw(&mut frame, Point::new(middle, top), Align::Centre);
    let (length, y) = (0.14 * width, top + title.height() + divider / 2.0);
    rule(&mut frame, Point::new(middle - length / 2.0, y), length, look.heavy());
    subtitle.draw(&mut frame, Point::new(middle, y + divider / 2.0), Align::Centre);
    let author_top = height - author.height() - (AUTHOR_RISE * height).min(spare / 2.0);
    author.draw(&mut frame, Point::new(middle, author_top), Align::Centre);
    let room = author_top - top - upper;
    if let Some(ornament) = ornament(book, look, width, (0.6 * room).min(0.3 * height)) {
        frame.place(ornament, Point::new(middle, top + upper + 0.48 * room));
    }
    Ok(frame)
}

/// The solved examples of the book's first genres in a row, centred on the origin. They give no
/// puzzle away.
fn ornament(book: &Manuscript<'_>, look: &Look, width: f32, height: f32) -> Option<Frame> {
    let lessons = book.rulebook.one_for_each_genre();
    let row = |count: usize| {
        let side = height.min(width * [0.42, 0.33, 0.26][count - 1]);
        let (pitch, mut frame) = (side + 0.06 * width, Frame::default());
        for place in 0..count {
            let tile = lessons[place * lessons.len() / count].tile(look, true);
            let x = (place as f32 - (count - 1) as f32 / 2.0) * pitch;
            frame.place(tile.draw_centred(tile.cell_within(side)?), Point::new(x, 0.0));
        }
        Some(frame)
    };
    (1..=lessons.len().min(MOST_ORNAMENTS)).rev().find_map(row).or_else(|| {
        // Large type needs a larger grid than a row has room for.
        let mut tiles = lessons.iter().map(|lesson| lesson.tile(look, true));
        tiles.find_map(|tile| Some(tile.draw_centred(tile.cell_within(height.min(0.7 * width))?)))
    })
}

/// The dedication, and the small print at the foot.
fn back_of_title(book: &Manuscript<'_>, width: f32, height: f32) -> Result<Frame> {
    let (look, matter) = (book.look, book.matter);
    let style = look.aside().sized(look.label().size.min(1.25 * look.body().size));
    let dedication =
        style.wrap_evenly(matter.dedication.as_deref().unwrap_or_default(), 0.8 * width);
    let mut notices: Vec<String> = book.legal().collect();
    if !notices.is_empty() || matter.dedication.is_none() {
        notices.push(look.strings.get("book.imprint").to_owned());
    }
    let small = look.small().coloured(look.body().colour);
    let notices = small.wrap(&notices.join("\n\n"), width.min(42.0 * small.size));
    let spare = height - dedication.height() - notices.height() - look.line();
    if spare < 0.0 {
        return Err(too_small("the dedication and copyright"));
    }
    let mut frame = Frame::default();
    let top = (DEDICATION_DROP * height).min(spare / 2.0);
    dedication.draw(&mut frame, Point::new(width / 2.0, top), Align::Centre);
    notices.draw(&mut frame, Point::new(0.0, height - notices.height()), Align::Left);
    Ok(frame)
}
