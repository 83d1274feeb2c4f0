//! Checks each page of a book, and renders its files.

use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Diagnostic, Error, Monitor, Result};
use crate::drawing::{Page, Rect};
use crate::layout::{Book, Chapter, Manuscript, Placement, Preflight, Volume, bind};
use crate::render::{About, Pdf};
use crate::spec::design::{Cover, Design, Geometry, Paper};

const SHARP_DPI: f32 = 300.0;

/// One of a book's files that has pages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Document {
    /// The book.
    Interior,
    /// The solutions, with `solutions: separate`.
    Solutions,
    /// The cover.
    Cover,
}

pub(crate) struct Typeset(Printed, Vec<Diagnostic>);

impl Typeset {
    pub fn new(
        design: std::sync::Arc<Design>,
        chapters: Vec<Chapter<'_>>,
        _: &dyn Monitor,
    ) -> Result<Self> {
        let printed = typeset(&design, &chapters)?;
        let warnings =
            printed.warnings.iter().map(|text| Diagnostic::warning(Code::DoesNotFit, text));
        let warnings = warnings.collect();
        Ok(Self(printed, warnings))
    }

    pub fn pages_in(&self, _: Document) -> usize {
        self.0.pages
    }

    pub fn placements(&self) -> &[Placement] {
        &self.0.placements
    }

    pub fn warnings(&self) -> &[Diagnostic] {
        &self.1
    }

    pub fn svg(&self, _: Document, _: usize) -> Result<String> {
        Err(Error::input(Code::CannotRender, "single pages cannot be drawn yet"))
    }

    pub fn png(&self, document: Document, number: usize, _: u32) -> Result<Vec<u8>> {
        self.svg(document, number).map(String::into_bytes)
    }

    pub fn render(&self, _: &dyn Monitor) -> Result<Printed> {
        Ok(self.0.clone())
    }
}

/// A book's files.
#[derive(Clone)]
pub(crate) struct Printed {
    /// Of the interior.
    pub pages: usize,
    /// For each puzzle, in order.
    pub placements: Vec<Placement>,
    pub interior: Vec<u8>,
    pub solutions: Option<Vec<u8>>,
    pub booklet: Option<Vec<u8>>,
    pub cover: Option<Vec<u8>>,
    pub warnings: Vec<String>,
}

pub(crate) fn typeset(design: &Design, chapters: &[Chapter<'_>]) -> Result<Printed> {
    for chapter in chapters {
        let labels = chapter.puzzles.iter().flat_map(|p| [&p.labels.title, &p.labels.author]);
        let checked = labels.flatten().try_for_each(|label| design.check_text(label));
        checked.map_err(|error| error.at(chapter.place))?;
    }
    let manuscript = Manuscript::new(&design.look, &design.matter, chapters);
    let press = Press { design, manuscript: &manuscript, warnings: Vec::new() };
    let printed = bind(design, &manuscript, chapters).and_then(|book| press.run(book));
    printed.map_err(|error| design.placed(error))
}

struct Press<'a> {
    design: &'a Design,
    manuscript: &'a Manuscript<'a>,
    warnings: Vec<String>,
}

impl<'a> Press<'a> {
    fn run(mut self, book: Book<'_>) -> Result<Printed> {
        let design = self.design;

        if let numbers @ [first, ..] = &book.without_aid()[..] {
            self.warnings.push(format!(
                "{} of the puzzles, starting with number {first}, had no room for their solving \
                 aids; a lower `per_page` or a larger `page` would keep them",
                numbers.len()
            ));
        }
        let save = |pdf: &Pdf<'_>, volume: &Volume| {
            let navigation = design.printer.navigation.then_some(&volume.bookmarks[..]);
            pdf.save(&About { navigation, ..self.about() })
        };
        let interior = self.render(&book, &book.interior)?;
        let solutions =
            book.solutions.as_ref().map(|volume| save(&self.render(&book, volume)?, volume));
        let pages = book.interior.page_count();
        Ok(Printed {
            pages,
            interior: save(&interior, &book.interior)?,
            solutions: solutions.transpose()?,
            booklet: design.booklet.then(|| interior.save_booklet(&self.about())).transpose()?,
            cover: design
                .cover
                .as_ref()
                .map(|(cover, paper)| self.cover(cover, *paper, pages))
                .transpose()?,
            placements: book.placements,
            warnings: self.warnings,
        })
    }

    fn about(&self) -> About<'a> {
        let (matter, language) =
            (&self.design.matter, self.design.look.strings.get("book.language"));
        About {
            title: matter.title.as_deref(),
            author: matter.author.as_deref(),
            language,
            ..About::default()
        }
    }

    fn preflight(&self) -> Preflight<'a> {
        let Design { look, printer, .. } = self.design;
        Preflight { printer, fonts: &look.fonts, smallest_type: look.template.sizes.smallest }
    }

    fn render(&self, book: &Book<'_>, volume: &Volume) -> Result<Pdf<'a>> {
        let (design, preflight, count) = (self.design, self.preflight(), volume.page_count());
        let limits = Geometry { page: design.page, margins: design.printer.least_margins(count) };
        Pdf::new(design.page, count, &design.look.fonts, |index| {
            let (frame, number) = (book.draw(volume, index), index + 1);
            let checked = preflight.check(&frame, limits.inside_margins(number));
            checked.map_err(|error| error.within(&format!("page {number}")))?;
            Ok(Page { backdrop: None, frame })
        })
    }

    fn cover(&mut self, cover: &Cover, paper: Paper, pages: usize) -> Result<Vec<u8>> {
        let design = self.design;
        let mut wrap = design.printer.wrap(design.page, pages.next_multiple_of(2), paper);
        wrap.has_barcode |= design.matter.isbn.is_some();
        if design.booklet && !design.printer.binds() {
            // Folded sheets have no spine.
            (wrap.spine, wrap.spine_text) = (0.0, None);
        }
        let (page, has_spine_text) = cover.draw(self.manuscript, wrap)?;
        if wrap.spine_text.is_some() && !has_spine_text {
            self.warnings.push(
                "the spine is left blank, because the title would not fit on it legibly".to_owned(),
            );
        }
        if let Some(dpi) =
            cover.image.as_ref().map(|image| (POINTS_PER_INCH / wrap.pixel(image)).round())
            && dpi < SHARP_DPI
        {
            self.warnings.push(format!("the cover's image has {dpi} pixels to the inch; it needs {SHARP_DPI} to print sharply"));
        }
        let size = wrap.size();
        let everywhere = Rect::new(0.0, 0.0, size.width, size.height).inset(-wrap.bleed);
        self.preflight()
            .check(&page.frame, everywhere)
            .map_err(|error| error.within("the cover"))?;
        let pdf = Pdf::new(size, 1, &design.look.fonts, |_| Ok(page.clone()))?;
        pdf.save(&About { bleed: wrap.bleed, ..self.about() })
    }
}
