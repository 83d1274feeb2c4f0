//! A finished page, and the ways to find it.

use std::sync::Arc;

use super::{Frame, Image, Rect};

#[derive(Clone, Default)]
pub(crate) struct Page {
    /// An image that is painted first, and the area that it fills.
    pub backdrop: Option<(Arc<Image>, Rect)>,
    pub frame: Frame,
}

#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    pub title: String,
    /// Counted from 1.
    pub page: usize,
}
