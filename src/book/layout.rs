//! A book planned into pages, any of which can be drawn on its own.

use super::finished::Book;
use super::gathering::Contents;
use super::typeset::{Document, Typeset};
use crate::base::units::POINTS_PER_INCH;
use crate::base::{Diagnostic, Monitor, Result};
use crate::layout::{Chapter, forecast};
use crate::select::Selection;
use crate::spec::Spec;
use crate::spec::design::describe_sheet;

/// A book with every page planned, and none drawn yet.
pub struct Layout {
    pub(super) selection: Selection,
    pub(super) typeset: Typeset,
    warnings: Vec<Diagnostic>,
}

/// A cover's sizes, in inches.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct CoverSize {
    /// Of the whole, with its bleed.
    pub width: f64,
    /// Of the whole, with its bleed.
    pub height: f64,
    /// The width of its spine.
    pub spine: f64,
}

impl Spec {
    /// How many puzzles it asks for, in all the copies of one volume.
    pub fn count(&self) -> usize {
        self.editions.iter().map(|edition| edition.count()).sum()
    }

    /// Refuses at once a book that is sure to be refused when it is laid out: grids that cannot
    /// fit, or more pages than its printer binds. Call it before a selection that may take long.
    pub fn check_layout(&self) -> Result<()> {
        forecast(self)
    }
}

impl Selection {
    /// Plans the pages.
    pub fn lay_out(&self, monitor: &dyn Monitor) -> Result<Layout> {
        let contents = self.spec().editions.iter().enumerate().map(|(index, edition)| {
            let (puzzles, sections) = self.edition(index);
            let chapter =
                |(at, (section, span))| Chapter::new(section, span, self.lesson(index, at));
            let chapters = sections.into_iter().enumerate().map(chapter).collect();
            Contents { recipient: edition.recipient.as_ref(), chapters, puzzles }
        });
        let typeset = Typeset::new(&self.spec().design, &Vec::from_iter(contents), monitor)?;
        let warnings = [self.warnings(), &typeset.warnings].concat();
        Ok(Layout { selection: self.clone(), typeset, warnings })
    }
}

impl Layout {
    /// The number of pages in `document`; 0 if the book has no such file.
    pub fn pages(&self, document: Document) -> usize {
        self.typeset.pages_in(document)
    }

    /// One page, counted from 1, as an SVG image of its true size.
    pub fn page_to_svg(&self, document: Document, number: usize) -> Result<String> {
        self.typeset.svg(document, number)
    }

    /// One page, counted from 1, as a PNG image.
    pub fn page_to_png(&self, document: Document, number: usize, dpi: u32) -> Result<Vec<u8>> {
        self.typeset.png(document, number, dpi)
    }

    /// One page, counted from 1, as JSON that a web page can draw on a canvas far sooner than SVG.
    ///
    /// It has the page's `size` in points, the `glyphs` as SVG path data at a size of 1000, and the
    /// `items` to draw in order. Each of those is one of:
    ///
    /// - `["fill", colour, path]`
    /// - `["stroke", colour, path, width, line cap]`, with round joins where the cap is round
    /// - `["text", colour, text, size, [[glyph, x, y], ...]]`
    /// - `["group", matrix, items]`
    /// - `["image", matrix, address, clipping path]`, where the image fills the unit square
    pub fn page_to_canvas(&self, document: Document, number: usize) -> Result<String> {
        self.typeset.canvas(document, number)
    }

    /// The sizes of the cover, if there is one.
    pub fn cover_size(&self) -> Option<CoverSize> {
        let wrap = self.typeset.cover_wrap()?;
        let inches = |points: f32| (f64::from(points / POINTS_PER_INCH) * 1e4).round() / 1e4;
        Some(CoverSize {
            width: inches(wrap.size().width),
            height: inches(wrap.size().height),
            spine: inches(wrap.spine),
        })
    }

    /// With `booklet: true`, how many sheets there are to fold, and the name of their paper.
    pub fn booklet_sheets(&self) -> Option<(usize, String)> {
        Some((self.typeset.sheets()?, describe_sheet(self.selection.spec().design.product.page)))
    }

    /// The warnings of this stage and of those before it.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The record, as JSON. Store it to reprint the same puzzles with any later release.
    pub fn record(&self) -> String {
        self.selection.record(self.pages(Document::Interior), &self.typeset.placements())
    }

    /// Makes all of the book's PDF files, in memory.
    pub fn render(&self, monitor: &dyn Monitor) -> Result<Book> {
        let (printed, record) = (self.typeset.render(monitor)?, self.record());
        let (selection, pages) = (self.selection.clone(), self.pages(Document::Interior));
        Ok(Book::new(selection, pages, printed, record, self.warnings.clone()))
    }
}

impl std::fmt::Debug for Layout {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Layout").field("pages", &self.pages(Document::Interior)).finish()
    }
}
