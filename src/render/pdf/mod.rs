//! PDF. printpdf builds the document and embeds its fonts, and lopdf finishes and saves it.
//!
//! printpdf would translate every page's operators on one thread while holding all of them in
//! memory. So pages are described and compressed here, a batch at a time and in parallel, and the
//! finished streams take the place of its empty ones.

mod content;
mod document;
mod glyphs;

use std::sync::Arc;

use crate::base::{Result, parallel};
use crate::drawing::{Fonts, Image, Item, Page, Rect, Size};
pub(crate) use document::About;
use document::{Document, compress};
use glyphs::{GlyphTable, UsedGlyphs};

/// Enough pages to keep every thread busy, and few enough that their shapes take little memory.
const PAGES_IN_A_BATCH: usize = 64;

/// Pages of one size, ready to be saved.
pub(crate) struct Pdf<'a> {
    size: Size,
    glyphs: GlyphTable<'a>,
    pages: Vec<DescribedPage>,
}

struct DescribedPage {
    compressed: Vec<u8>,
    links: Vec<(Rect, usize)>,
    backdrop: Option<Arc<Image>>,
}

impl<'a> Pdf<'a> {
    /// Asks `draw` for each of `count` pages, counted from 0. The first error in page order wins.
    pub fn new(
        size: Size,
        count: usize,
        fonts: &'a Fonts,
        draw: &(dyn Fn(usize) -> Result<Page> + Sync),
    ) -> Result<Self> {
        let mut pdf = Self { size, glyphs: GlyphTable::new(fonts), pages: Vec::new() };
        for first in (0..count).step_by(PAGES_IN_A_BATCH) {
            let drawn = parallel::numbered(PAGES_IN_A_BATCH.min(count - first), &|index| {
                draw(first + index).map(|page| (UsedGlyphs::of(&page.frame, fonts), page))
            });
            let drawn = drawn.into_iter().collect::<Result<Vec<_>>>()?;
            // Glyphs are numbered in page order, so the threads' order leaves no trace.
            drawn.iter().for_each(|(used, _)| pdf.glyphs.add(used));
            let described = parallel::map(&drawn, |(_, page)| {
                let links = page.frame.items.iter().filter_map(|item| match *item {
                    Item::Link(area, target) => Some((area, target)),
                    _ => None,
                });
                DescribedPage {
                    compressed: compress(content::describe(page, size, &pdf.glyphs).as_bytes()),
                    links: links.collect(),
                    backdrop: page.backdrop.clone().map(|(image, _)| image),
                }
            });
            pdf.pages.extend(described);
        }
        Ok(pdf)
    }

    pub fn save(&self, about: &About<'_>) -> Result<Vec<u8>> {
        let mut document = Document::new(self.size, self.pages.len(), &self.glyphs, about)?;
        for (index, page) in self.pages.iter().enumerate() {
            document.set_contents(index, &page.compressed);
            if let Some(image) = &page.backdrop {
                document.set_backdrop(index, image);
            }
            if about.navigation.is_some() {
                document.set_links(index, &page.links);
            }
        }
        document.save()
    }

    /// Two pages side by side on each side of a sheet, in the order for folding and stapling.
    pub fn save_booklet(&self, about: &About<'_>) -> Result<Vec<u8>> {
        let sides = saddle_stitch(self.pages.len());
        let size = Size::new(2.0 * self.size.width, self.size.height);
        let about = About { navigation: None, ..*about };
        let mut document = Document::new(size, sides.len(), &self.glyphs, &about)?;
        for (index, pair) in sides.into_iter().enumerate() {
            let halves = pair.map(|page| self.pages.get(page).map(|page| &page.compressed[..]));
            document.set_halves(index, halves);
        }
        document.print_on_both_sides();
        document.save()
    }
}

/// The left and right page, counted from 0, of each side of each sheet, from the outside in.
fn saddle_stitch(pages: usize) -> Vec<[usize; 2]> {
    let padded = pages.next_multiple_of(4);
    let pair = |side: usize| {
        let partner = padded - 1 - side;
        if side.is_multiple_of(2) { [partner, side] } else { [side, partner] }
    };
    (0..padded / 2).map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folded_sheets_read_in_order() {
        assert_eq!(saddle_stitch(6), [[7, 0], [1, 6], [5, 2], [3, 4]]);
    }
}
