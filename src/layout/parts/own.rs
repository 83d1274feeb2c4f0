//! The author's own pages: a text, or an image.

use std::sync::Arc;

use super::part::{Context, Group, Listed, Part};
use crate::base::Result;
use crate::drawing::{Frame, Image, Item, Photo, Rect};
use crate::layout::flow::blocks::Anchor;
use crate::layout::flow::headings::Column;
use crate::layout::flow::pages::{Furniture, Pages};
use crate::layout::flow::prose;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::Prose;

/// In a book with bleed, an image fills its page if that crops no more than this share of it.
const MOST_CROPPED: f32 = 0.15;

pub(crate) struct OwnText<'a> {
    pub prose: &'a Prose,
    /// What tells it from the book's other parts.
    pub number: usize,
}

impl Part for OwnText<'_> {
    fn lay_out(&self, pages: &mut Pages<'_>, _: &Context<'_>) -> Result<()> {
        match self.prose.first_heading() {
            Some(title) => pages.open(title, f32::INFINITY),
            None => {
                pages.part.clear();
                pages.turn(Furniture::Opener);
            }
        }
        pages.mark(Anchor::Own(self.number));
        pages.flow(prose::blocks(self.prose, pages, Column::flush(pages.look, pages.width), true))
    }

    fn listing(&self, book: &Manuscript) -> Vec<Listed> {
        let line =
            |title| Listed::new(Group::None, book.look().one_line(title), Anchor::Own(self.number));
        self.prose.first_heading().map(line).into_iter().collect()
    }
}

pub(crate) struct OwnImage<'a>(pub &'a Arc<Image>);

impl Part for OwnImage<'_> {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()> {
        let fills = context.book.design.product.uncut().is_some_and(|(size, _)| {
            let Photo { area, shown, .. } =
                Photo::filling(self.0, Rect::new(0.0, 0.0, size.width, size.height));
            shown.width * shown.height >= (1.0 - MOST_CROPPED) * area.width * area.height
        });
        let whole = Photo::within(self.0, Rect::new(0.0, 0.0, pages.width, pages.bottom));
        pages.display_page(Frame { items: Vec::from_iter((!fills).then_some(Item::Photo(whole))) });
        if let Some(leaf) = pages.leaves.last_mut().filter(|_| fills) {
            leaf.backdrop = Some(Arc::clone(self.0));
        }
        Ok(())
    }
}
