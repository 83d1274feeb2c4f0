//! The back of the title page.

use super::display::{DROP, dedication};
use super::part::{Context, Part};
use crate::base::Result;
use crate::drawing::{Align, Frame, Point};
use crate::layout::flow::pages::{Pages, too_small};
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

pub(crate) struct Copyright {
    /// Whether the dedication stands here, for want of a page of its own.
    pub has_dedication: bool,
}

impl Part for Copyright {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let frame = back_of_title(context.book, self.has_dedication, pages.width, pages.bottom)?;
        pages.display_page(frame);
        Ok(())
    }
}

/// The dedication, and the small print at the foot.
fn back_of_title(
    book: &Manuscript,
    has_dedication: bool,
    width: f32,
    height: f32,
) -> Result<Frame> {
    let (look, matter) = (book.look(), book.matter());
    let text = matter.dedication.as_deref().filter(|_| has_dedication);
    let dedication = dedication(look, text.unwrap_or_default(), width);
    let mut notices: Vec<String> = book.legal().collect();
    if !notices.is_empty() || text.is_none() {
        notices.push(say!(look.strings, "book.imprint"));
    }
    let small = look.small().coloured(look.body().colour);
    let notices = small.wrap(&notices.join("\n\n"), width.min(42.0 * small.size));
    let spare = height - dedication.height() - notices.height() - look.line();
    if spare < 0.0 {
        return Err(too_small("the dedication and copyright"));
    }
    let mut frame = Frame::default();
    let top = (DROP * height).min(spare / 2.0);
    dedication.draw(&mut frame, Point::new(width / 2.0, top), Align::Centre);
    notices.draw(&mut frame, Point::new(0.0, height - notices.height()), Align::Left);
    Ok(frame)
}
