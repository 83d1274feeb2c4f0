//! A ruled page for the reader's notes.

use super::part::{Context, Part};
use crate::base::Result;
use crate::base::units::POINTS_PER_MM;
use crate::drawing::{Frame, Point};
use crate::layout::flow::blocks::Block;
use crate::layout::flow::headings::heading;
use crate::layout::flow::pages::Pages;
use crate::layout::flow::styles::rule;
use crate::text::say;

const PITCH: f32 = 8.0 * POINTS_PER_MM;

pub(crate) struct Notes;

impl Part for Notes {
    fn lay_out(&self, pages: &mut Pages<'_>, _: &Context<'_>) -> Result<()> {
        let (look, mut frame) = (pages.look, Frame::default());
        let title = say!(look.strings, "book.notes");
        pages.open(&title, f32::INFINITY);
        pages.flow(heading(look, &title, "", pages.width))?;
        let pitch = PITCH.max(1.2 * look.line());
        for line in 0..(pages.room() / pitch - 0.25) as usize {
            rule(
                &mut frame,
                Point::new(0.0, pages.room() - line as f32 * pitch),
                pages.width,
                look.faint(),
            );
        }
        pages.put(Block::drawn(frame, pages.room()), 0.0);
        Ok(())
    }
}
