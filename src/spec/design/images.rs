//! A book's images: read once each, in the colours that it is printed in, and within a limit.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::image_file::{in_grey, read_image};
use crate::base::{Result, limits};
use crate::drawing::{Colour, Image, Samples};
use crate::input::{Node, Resolver, too_large};

/// All of a book's images together, as the PDF is made from them.
const MOST_BYTES: usize = 1 << 30;

#[derive(Default)]
pub(crate) struct ImageReader {
    /// Whether the pages are printed in black and grey.
    has_grey_pages: bool,
    on_pages: HashMap<PathBuf, Arc<Image>>,
    bytes: usize,
}

impl ImageReader {
    pub fn new(has_grey_pages: bool) -> Self {
        Self { has_grey_pages, ..Self::default() }
    }

    pub fn for_page(&mut self, node: &Node, files: &mut Resolver<'_>) -> Result<Arc<Image>> {
        let path = files.path(node)?;
        if let Some(image) = self.on_pages.get(&path) {
            return Ok(Arc::clone(image));
        }
        let image = self.read(node, files, Colour::WHITE, self.has_grey_pages)?;
        Ok(Arc::clone(self.on_pages.entry(path).or_insert(image)))
    }

    /// `ground` shows where the image is transparent.
    pub fn for_cover(
        &mut self,
        node: &Node,
        files: &mut Resolver<'_>,
        ground: Colour,
    ) -> Result<Arc<Image>> {
        self.read(node, files, ground, false)
    }

    fn read(
        &mut self,
        node: &Node,
        files: &mut Resolver<'_>,
        ground: Colour,
        is_grey: bool,
    ) -> Result<Arc<Image>> {
        let image = read_image(files.bytes(node, limits::ASSET_BYTES)?, ground.rgb());
        let image = if is_grey { image.and_then(in_grey) } else { image };
        let image = Image {
            name: node.text()?.trim().to_owned(),
            ..image.map_err(|error| error.at(node.place()))?
        };
        let (Samples::Jpeg(bytes) | Samples::Raw(bytes)) = &image.samples;
        self.bytes += bytes.len();
        if self.bytes > MOST_BYTES {
            return Err(
                too_large("the sum of the book's images", MOST_BYTES as u64).at(node.place())
            );
        }
        Ok(Arc::new(image))
    }
}
