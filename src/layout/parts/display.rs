//! Pages with a few words on them, or none.

use super::part::{Context, Part};
use crate::base::Result;
use crate::drawing::{Align, Frame, Point};
use crate::layout::flow::pages::{Pages, too_small};
use crate::layout::flow::styles::rule;
use crate::layout::flow::text::{Paragraph, largest_fitting};
use crate::spec::design::Look;
use crate::text::say;

/// How far down the page the words stand.
pub(super) const DROP: f32 = 0.25;

pub(crate) enum Display {
    HalfTitle,
    Dedication,
    BelongsTo,
    Blank,
}

pub(super) fn dedication<'a>(look: &'a Look, text: &str, width: f32) -> Paragraph<'a> {
    look.aside()
        .sized(look.label().size.min(1.25 * look.body().size))
        .wrap_evenly(text, 0.8 * width)
}

impl Part for Display {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (book, look, width, height) = (context.book, pages.look, pages.width, pages.bottom);
        let text = match self {
            Self::HalfTitle => largest_fitting(
                look.heading(),
                look.body().size,
                &book.title(),
                0.8 * width,
                DROP * height,
            ),
            Self::Dedication => {
                dedication(look, book.matter().dedication.as_deref().unwrap_or_default(), width)
            }
            Self::BelongsTo => {
                look.label().regular().wrap_evenly(&say!(look.strings, "book.belongs_to"), width)
            }
            Self::Blank => look.body().wrap("", width),
        };
        let (below, mut frame) = (3.0 * look.line(), Frame::default());
        let top = (DROP * height).min((height - text.height() - below) / 2.0);
        if top < 0.0 {
            return Err(too_small("the dedication or the title"));
        }
        text.draw(&mut frame, Point::new(width / 2.0, top), Align::Centre);
        match self {
            Self::BelongsTo => rule(
                &mut frame,
                Point::new(0.15 * width, top + text.height() + below),
                0.7 * width,
                look.thin(),
            ),
            Self::HalfTitle | Self::Dedication if book.matter().is_bound => {
                pages.skip_left_hand_page()
            }
            _ => {}
        }
        pages.display_page(frame);
        Ok(())
    }
}
