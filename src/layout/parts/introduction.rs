//! The author's introduction. A short one follows the contents on their page.

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::layout::flow::blocks::{Anchor, height_of, spaced};
use crate::layout::flow::headings::{Column, heading};
use crate::layout::flow::pages::Pages;
use crate::layout::manuscript::whole::Manuscript;
use crate::text::say;

pub(crate) struct Introduction;

impl Part for Introduction {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let (look, text) = (pages.look, context.book.matter().introduction.as_deref());
        let title = say!(look.strings, "book.introduction");
        let prose = Column::new(look, pages.width).prose(text.unwrap_or_default(), look.body());
        let mut blocks = heading(look, &title, "", pages.width);
        blocks.extend(spaced(prose, 1.5 * look.line()));
        pages.open(&title, 2.0 * look.line() + height_of(&blocks));
        pages.mark(Anchor::Introduction);
        pages.flow(blocks)
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        vec![Listed::new(
            Group::None,
            say!(book.look().strings, "book.introduction"),
            Anchor::Introduction,
        )]
    }
}
