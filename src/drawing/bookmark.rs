//! A way to find a page.

#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    pub title: String,
    /// Counted from 1.
    pub page: usize,
}
