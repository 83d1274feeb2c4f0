//! The images that a document shows, each of which it holds once.

use std::sync::Arc;

use crate::drawing::{Frame, Image, Item};

#[derive(Default)]
pub(super) struct Images(pub Vec<Arc<Image>>);

/// The name by which pages ask for an image.
pub(super) fn image_name(number: usize) -> String {
    format!("Im{number}")
}

impl Images {
    pub fn add(&mut self, page: &Frame) {
        page.visit(&mut |item| match item {
            Item::Photo(photo) if self.number(&photo.image) == self.0.len() => {
                self.0.push(Arc::clone(&photo.image));
            }
            _ => {}
        });
    }

    /// Its position; one past the last if it has not been added.
    pub fn number(&self, image: &Arc<Image>) -> usize {
        self.0.iter().take_while(|known| !Arc::ptr_eq(known, image)).count()
    }
}
