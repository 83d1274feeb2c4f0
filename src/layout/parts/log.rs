//! A table in which the reader ticks off each puzzle and notes its time.

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::base::units::POINTS_PER_MM;
use crate::drawing::{Align, Frame, Path, Point, Rect};
use crate::layout::cards::arrange::part_of;
use crate::layout::flow::blocks::{Anchor, Block, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::flow::styles::rule;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

/// A row that a pencil can write in, and the room that it leaves for a time.
const ROW: f32 = 6.5 * POINTS_PER_MM;
const TIME: f32 = 14.0 * POINTS_PER_MM;

pub(crate) struct Log;

impl Part for Log {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (look, count) = (pages.look, context.book.entries.len());
        let (title, style) = (say!(look.strings, "book.log.heading"), look.note().bold());
        pages.open(&title, f32::INFINITY);
        pages.mark(Anchor::Log);
        let help = Column::indented(look, 0.0, pages.width)
            .prose(&say!(look.strings, "book.log.introduction"), look.aside());
        pages.flow([heading(look, &title, "", pages.width), help].concat())?;

        let (em, height) = (style.size, ROW.max(style.leading));
        let numbers = style.width(&count.to_string());
        let (tick, gap) = (Rect::new(numbers + em / 2.0, height - 1.2 * em, em, em), 1.5 * em);
        let start = tick.right() + em / 2.0;
        let columns = (((pages.width + gap) / (start + TIME.max(4.0 * em) + gap)) as usize).max(1);
        let width = part_of(pages.width, columns, gap);
        let row = |number: usize| {
            let mut frame = Frame::default();
            frame.text(style.set(
                number.to_string(),
                Point::new(numbers, tick.centre().y + style.cap_height() / 2.0),
                Align::Right,
            ));
            frame.stroke(Path::of_rect(tick), look.thin());
            rule(&mut frame, Point::new(start, tick.bottom()), width - start, look.faint());
            Block::drawn(frame, height)
        };
        pages.flow_in_columns(
            spaced((1..=count).map(row).collect(), look.line() / 2.0),
            columns,
            width + gap,
        )
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        vec![Listed::new(Group::None, say!(book.look().strings, "book.log.heading"), Anchor::Log)]
    }
}
