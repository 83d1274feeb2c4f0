//! PDF. printpdf builds the document and embeds its fonts, and lopdf finishes and saves it.
//!
//! printpdf would translate every page's operators on one thread while holding all of them in
//! memory. So pages are described and compressed here, a batch at a time and in parallel, and the
//! finished streams take the place of its empty ones.

mod content;
mod document;
mod glyphs;
mod images;

use std::ops::Range;

use crate::base::{Result, parallel};
use crate::drawing::{Fonts, Frame, Item, Rect, Size};
pub(crate) use document::About;
use document::{Document, compress, deflated};
use glyphs::{GlyphTable, UsedGlyphs};
use images::Images;

/// Enough pages to keep every thread busy, and few enough that their shapes take little memory.
const PAGES_IN_A_BATCH: usize = 64;

/// Pages of one size, ready to be saved.
pub(crate) struct Pdf<'a> {
    size: Size,
    glyphs: GlyphTable<'a>,
    images: Images,
    pages: Vec<DescribedPage>,
}

struct DescribedPage {
    compressed: Vec<u8>,
    links: Vec<(Rect, usize)>,
}

impl<'a> Pdf<'a> {
    /// Asks `draw` for each of `count` pages, counted from 0. The first error in page order wins.
    pub fn new(
        size: Size,
        count: usize,
        fonts: &'a Fonts,
        draw: &(dyn Fn(usize) -> Result<Frame> + Sync),
    ) -> Result<Self> {
        let mut pdf = Self {
            size,
            glyphs: GlyphTable::new(fonts),
            images: Images::default(),
            pages: Vec::new(),
        };
        for first in (0..count).step_by(PAGES_IN_A_BATCH) {
            let drawn = parallel::numbered(PAGES_IN_A_BATCH.min(count - first), &|index| {
                draw(first + index).map(|page| (UsedGlyphs::of(&page, fonts), page))
            });
            let drawn = drawn.into_iter().collect::<Result<Vec<_>>>()?;
            // Glyphs are numbered in page order, so the threads' order leaves no trace.
            for (used, page) in &drawn {
                pdf.glyphs.add(used);
                pdf.images.add(page);
            }
            let described = parallel::consume(drawn, |(_, page)| {
                let links = page.items.iter().filter_map(|item| match *item {
                    Item::Link(area, target) => Some((area, target)),
                    _ => None,
                });
                DescribedPage {
                    compressed: compress(
                        content::describe(&page, size, &pdf.glyphs, &pdf.images).as_bytes(),
                    ),
                    links: links.collect(),
                }
            });
            pdf.pages.extend(described);
        }
        Ok(pdf)
    }

    pub fn save(&self, about: &About<'_>) -> Result<Vec<u8>> {
        let mut document = Document::new(self.size, self.pages.len(), &self.glyphs, about)?;
        let parts = parallel::map(&self.pages, |page| {
            let links = page.links.iter().filter(|_| about.navigation.is_some());
            (deflated(&page.compressed), Vec::from_iter(links.map(|&link| document.link(link))))
        });
        for (index, (contents, links)) in parts.into_iter().enumerate() {
            document.set_contents(index, contents);
            document.set_links(index, links);
        }
        document.add_images(&self.images);
        document.save()
    }

    /// Two pages side by side on each side of a sheet, in the order for folding and stapling.
    /// Each run of pages is a booklet, which blank pages bring to its number, a multiple of four.
    pub fn save_booklet(
        &self,
        runs: &[(Range<usize>, usize)],
        about: &About<'_>,
    ) -> Result<Vec<u8>> {
        let sides = Vec::from_iter(runs.iter().flat_map(|(run, pages)| {
            saddle_stitch(*pages)
                .into_iter()
                .map(|pair| pair.map(|page| self.pages[run.clone()].get(page)))
        }));
        let size = Size::new(2.0 * self.size.width, self.size.height);
        let about = About { navigation: None, ..*about };
        let mut document = Document::new(size, sides.len(), &self.glyphs, &about)?;
        for (index, pair) in sides.into_iter().enumerate() {
            let halves = pair.map(|page| page.map(|page| &page.compressed[..]));
            document.set_halves(index, halves);
        }
        document.print_on_both_sides();
        document.add_images(&self.images);
        document.save()
    }
}

/// The left and right page, counted from 0, of each side of each sheet, from the outside in.
fn saddle_stitch(pages: usize) -> Vec<[usize; 2]> {
    let pair = |side: usize| {
        let partner = pages - 1 - side;
        if side.is_multiple_of(2) { [partner, side] } else { [side, partner] }
    };
    (0..pages / 2).map(pair).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folded_sheets_read_in_order() {
        assert_eq!(saddle_stitch(8), [[7, 0], [1, 6], [5, 2], [3, 4]]);
    }
}
