//! An author's own text, as the pages need it.

use std::sync::Arc;

use crate::drawing::Image;

#[derive(Clone, Default)]
pub(crate) struct Prose(pub Vec<Element>);

#[derive(Clone)]
pub(crate) enum Element {
    /// Its level counts from 1.
    Heading(usize, String),
    Paragraph(Passage),
    Image(Arc<Image>),
    /// A pause between passages.
    Divider,
    PageBreak,
}

#[derive(Clone, Default)]
pub(crate) struct Passage {
    pub spans: Vec<Span>,
    /// How many lists it stands in.
    pub lists: usize,
    pub is_quoted: bool,
    /// A list's bullet or number, in an item's first passage.
    pub marker: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Span {
    pub text: String,
    pub is_emphasised: bool,
    pub is_strong: bool,
}

impl Prose {
    pub fn first_heading(&self) -> Option<&str> {
        self.0.iter().find_map(|element| match element {
            Element::Heading(_, text) => Some(text.as_str()),
            _ => None,
        })
    }
}
