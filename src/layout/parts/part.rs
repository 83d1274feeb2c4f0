//! What every part of a book can do.

use std::ops::Range;

use crate::base::Result;
use crate::layout::flow::blocks::Anchor;
use crate::layout::flow::pages::{Leaf, Pages};
use crate::layout::manuscript::numbered::Placement;
use crate::layout::manuscript::whole::Manuscript;

/// A stretch of a book that lays itself out.
pub(crate) trait Part {
    fn lay_out(&self, pages: &mut Pages<'_>, context: &Context<'_>) -> Result<()>;

    /// Its lines in the contents.
    fn listing(&self, _book: &Manuscript) -> Vec<Listed> {
        Vec::new()
    }

    /// Whether it can be tried after an earlier part has failed, so that both are reported.
    fn stands_alone(&self) -> bool {
        false
    }
}

pub(crate) struct Context<'a> {
    pub book: &'a Manuscript,
    /// All the parts of this file, in order.
    pub parts: &'a [Box<dyn Part + 'a>],
    /// The pages of the book's earlier files.
    pub earlier: &'a [Leaf],
    /// Page numbers as wide as any that the book will have.
    pub stand_in: &'a Placement,
}

/// A line of the contents.
pub(crate) struct Listed {
    pub group: Group,
    pub text: String,
    pub anchor: Anchor,
    /// The puzzles that it leads to.
    pub span: Option<Range<usize>>,
    pub is_indented: bool,
}

/// The subheading that a line of the contents stands under.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    None,
    Rules,
    Puzzles,
    Help,
}

impl Listed {
    pub fn new(group: Group, text: String, anchor: Anchor) -> Self {
        Self { group, text, anchor, span: None, is_indented: false }
    }
}
