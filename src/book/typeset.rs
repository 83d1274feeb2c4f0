//! A book's planned pages, each checked as it is drawn, and their passage to the renderers.

use std::sync::Arc;

use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Diagnostic, Error, Meter, Monitor, Result, Stage};
use crate::drawing::{Page, Rect, Size};
use crate::layout::{Blank, Chapter, Manuscript, Placement, Plan, Preflight, Volume, bind};
use crate::puzzle::Puzzle;
use crate::render::{self, About, Pdf};
use crate::spec::design::{Cover, Design, Geometry, Paper, Wrap};
use crate::text::say;

const SHARP_DPI: f32 = 300.0;

/// One of a book's files that has pages of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Document {
    /// The book.
    Interior,
    /// The solutions, with `solutions: separate`.
    Solutions,
    /// The cover, in one piece.
    Cover,
}

pub(super) struct Typeset {
    book: Manuscript,
    plan: Plan,
    cover: Option<(Page, Wrap)>,
    pub warnings: Vec<Diagnostic>,
}

/// A book's files.
pub(super) struct Printed {
    pub interior: Vec<u8>,
    pub solutions: Option<Vec<u8>>,
    pub booklet: Option<Vec<u8>>,
    pub cover: Option<Vec<u8>>,
}

impl Typeset {
    pub fn new(
        design: &Arc<Design>,
        chapters: Vec<Chapter>,
        puzzles: &[Puzzle],
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        for chapter in &chapters {
            let labels = puzzles[chapter.span.clone()]
                .iter()
                .flat_map(|p| [&p.labels.title, &p.labels.author]);
            let checked = labels.flatten().try_for_each(|label| design.check_text(label));
            checked.map_err(|error| error.at(&chapter.place))?;
        }
        let meter = Meter::start(monitor, Stage::LayOut, puzzles.len());
        let book = Manuscript::new(Arc::clone(design), chapters, puzzles, &meter)?;
        let plan = bind(&book, &meter).map_err(|error| design.placed(error))?;
        let mut typeset = Self { book, plan, cover: None, warnings: Vec::new() };
        typeset.warn_of_missing_aids();
        if let Some((cover, paper)) = &design.cover {
            typeset.draw_cover(cover, *paper).map_err(|error| design.placed(error))?;
        }
        Ok(typeset)
    }

    fn warn_of_missing_aids(&mut self) {
        if let numbers @ [first, ..] = &self.plan.without_aid(&self.book)[..] {
            let count = numbers.len();
            let message = format!(
                "{count} of the puzzles, starting with number {first}, had no room for their solving aids"
            );
            let place = &self.book.chapters[self.book.entries[first - 1].chapter].place;
            self.warnings.push(Diagnostic::warning(Code::AidsLeftOut, message).at(place));
        }
    }

    fn draw_cover(&mut self, cover: &Cover, paper: Paper) -> Result<()> {
        let (design, pages) = (&self.book.design, self.plan.interior.page_count());
        let mut wrap = design.printer.wrap(design.page, pages.next_multiple_of(2), paper);
        wrap.has_barcode |= design.matter.isbn.is_some();
        if design.booklet && !design.printer.binds() {
            // Folded sheets have no spine.
            (wrap.spine, wrap.spine_text) = (0.0, None);
        }
        let (page, blank) = cover.draw(&self.book, wrap)?;
        let spine = blank.map(|blank| {
            let (cause, remedy) = match blank {
                Blank::TooThin => (
                    format!("{pages} pages make it too thin for legible type"),
                    "add pages, or use a template with a lower floor on type",
                ),
                Blank::TitleTooLong => (
                    "the title is too long for it".to_owned(),
                    "shorten `title`, and move the rest to `subtitle`",
                ),
            };
            Diagnostic::warning(
                Code::BlankSpine,
                format!("the spine is left blank, because {cause}"),
            )
            .with_help(remedy)
        });
        let dpi = cover.image.as_ref().map(|image| (POINTS_PER_INCH / wrap.pixel(image)).round());
        let blur = dpi.filter(|&dpi| dpi < SHARP_DPI).map(|dpi| {
            let message = format!("the cover's image has {dpi} pixels to the inch; it needs {SHARP_DPI} to print sharply");
            Diagnostic::warning(Code::BlurredImage, message)
        });
        if let Some(place) = design.place_of("cover") {
            self.warnings.extend(spine.into_iter().chain(blur).map(|warning| warning.at(place)));
        }
        let everywhere =
            Rect::new(0.0, 0.0, wrap.size().width, wrap.size().height).inset(-wrap.bleed);
        self.preflight()
            .check(&page.frame, everywhere)
            .map_err(|error| error.within("the cover"))?;
        self.cover = Some((page, wrap));
        Ok(())
    }

    fn preflight(&self) -> Preflight<'_> {
        let Design { look, printer, .. } = &*self.book.design;
        Preflight { printer, fonts: &look.fonts, smallest_type: look.template.sizes.smallest }
    }

    /// For each puzzle, in order.
    pub fn placements(&self) -> &[Placement] {
        &self.plan.placements
    }

    fn volume(&self, document: Document) -> Option<&Volume> {
        match document {
            Document::Interior => Some(&self.plan.interior),
            Document::Solutions => self.plan.solutions.as_ref(),
            Document::Cover => None,
        }
    }

    pub fn pages_in(&self, document: Document) -> usize {
        match document {
            Document::Cover => usize::from(self.cover.is_some()),
            _ => self.volume(document).map_or(0, Volume::page_count),
        }
    }

    fn size(&self, document: Document) -> Size {
        let cover = self.cover.as_ref().filter(|_| document == Document::Cover);
        cover.map_or(self.book.design.page, |(_, wrap)| wrap.size())
    }

    /// One page, counted from 1, that has passed the printer's checks.
    fn page(&self, document: Document, number: usize) -> Result<Page> {
        let (design, count) = (&self.book.design, self.pages_in(document));
        match (self.volume(document), &self.cover) {
            (Some(volume), _) if (1..=count).contains(&number) => {
                let frame = self.plan.draw(&self.book, volume, number - 1);
                let limits =
                    Geometry { page: design.page, margins: design.printer.least_margins(count) };
                let checked = self.preflight().check(&frame, limits.inside_margins(number));
                checked.map_err(|error| design.placed(error.within(&format!("page {number}"))))?;
                Ok(Page { backdrop: None, frame })
            }
            (None, Some((page, _))) if (number, count) == (1, 1) => Ok(page.clone()),
            _ => Err(Error::input(
                Code::BadValue,
                format!("there is no page {number} among the {count} of this file"),
            )
            .help("pages are counted from 1")),
        }
    }

    pub fn svg(&self, document: Document, number: usize) -> Result<String> {
        let (page, size) = (self.page(document, number)?, self.size(document));
        render::svg(&page, size, size.width, &self.book.title(), &self.book.look().fonts)
    }

    pub fn png(&self, document: Document, number: usize, dpi: u32) -> Result<Vec<u8>> {
        if document == Document::Cover {
            return Err(Error::input(
                Code::CannotRender,
                "PNG images are grey, and a cover is in colour",
            )
            .help("use SVG or PDF"));
        }
        let (page, size) = (self.page(document, number)?, self.size(document));
        render::png(&page.frame, size, size.width, dpi, &self.book.look().fonts)
    }

    pub fn render(&self, monitor: &dyn Monitor) -> Result<Printed> {
        let design = &self.book.design;
        let all = [Document::Interior, Document::Solutions, Document::Cover];
        let meter =
            Meter::start(monitor, Stage::Render, all.map(|it| self.pages_in(it)).iter().sum());
        let describe = |document| {
            Pdf::new(self.size(document), self.pages_in(document), &design.look.fonts, &|index| {
                meter.check()?;
                self.page(document, index + 1).inspect(|_| meter.advance())
            })
        };
        let (title, author) = (design.matter.title.as_deref(), design.matter.author.as_deref());
        let language = &say!(design.look.strings, "book.language");
        let about = About { title, author, language, ..About::default() };
        let save = |pdf: &Pdf<'_>, volume: &Volume| {
            pdf.save(&About {
                navigation: design.printer.navigation.then_some(&volume.bookmarks[..]),
                ..about
            })
        };
        let interior = describe(Document::Interior)?;
        let solutions = self
            .plan
            .solutions
            .as_ref()
            .map(|volume| save(&describe(Document::Solutions)?, volume));
        let cover = self.cover.as_ref().map(|(_, wrap)| {
            describe(Document::Cover)?.save(&About { bleed: wrap.bleed, ..about })
        });
        Ok(Printed {
            interior: save(&interior, &self.plan.interior)?,
            solutions: solutions.transpose()?,
            booklet: design.booklet.then(|| interior.save_booklet(&about)).transpose()?,
            cover: cover.transpose()?,
        })
    }
}
