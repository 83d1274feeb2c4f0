//! The title page.

use super::part::{Context, Part};
use crate::base::Result;
use crate::drawing::{Align, Frame, Point};
use crate::layout::flow::pages::{Pages, too_small};
use crate::layout::flow::styles::rule;
use crate::layout::flow::text::largest_fitting;
use crate::layout::manuscript::whole::{Manuscript, mentions};
use crate::spec::design::Look;

/// Heights on the page, as shares of it.
const TITLE_DROP: f32 = 0.16;
const AUTHOR_RISE: f32 = 0.05;
const MOST_ORNAMENTS: usize = 3;

pub(crate) struct Title;

impl Part for Title {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let frame = title_page(context.book, pages.width, pages.bottom)?;
        if context.book.matter().is_bound {
            pages.skip_left_hand_page();
        }
        pages.display_page(frame);
        Ok(())
    }
}

fn title_page(book: &Manuscript, width: f32, height: f32) -> Result<Frame> {
    let (look, matter, line) = (book.look(), book.matter(), book.look().line());
    let sizes = look.template.sizes;
    let title = largest_fitting(look.title(), sizes.label, &book.title(), width, 0.3 * height);
    let plain = look.label().regular().sized(sizes.label.max(0.38 * sizes.title));
    let volume = book.volume_line(matter.title.iter().chain(&matter.subtitle));
    let is_named =
        |name: &str| matter.title.iter().chain(&matter.subtitle).any(|it| mentions(it, name));
    let owner = book.owner().filter(|owner| !is_named(owner));
    let under = matter.subtitle.clone().into_iter().chain(volume).chain(owner);
    let under = Some(Vec::from_iter(under).join("\n"));
    let [subtitle, author] = [&under, &matter.author].map(|text| {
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
fn ornament(book: &Manuscript, look: &Look, width: f32, height: f32) -> Option<Frame> {
    let sets = book.rulebook.one_for_each_genre();
    let row = |count: usize| {
        let side = height.min(width * [0.42, 0.33, 0.26][count - 1]);
        let (pitch, mut frame) = (side + 0.06 * width, Frame::default());
        for place in 0..count {
            let tile = sets[place * sets.len() / count].tile(look, true);
            let x = (place as f32 - (count - 1) as f32 / 2.0) * pitch;
            frame.place(tile.draw_centred(tile.cell_within(side)?), Point::new(x, 0.0));
        }
        Some(frame)
    };
    (1..=sets.len().min(MOST_ORNAMENTS)).rev().find_map(row).or_else(|| {
        // Large type needs a larger grid than a row has room for.
        let mut tiles = sets.iter().map(|set| set.tile(look, true));
        tiles.find_map(|tile| Some(tile.draw_centred(tile.cell_within(height.min(0.7 * width))?)))
    })
}
