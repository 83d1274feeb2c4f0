//! A book's planned pages, each checked as it is drawn, and their passage to the renderers.

use std::sync::Arc;

use crate::base::{Code, Diagnostic, Error, Meter, Monitor, Result, Stage, WarningCap};
use crate::drawing::{Frame, Item, Photo, Rect, Size};
use crate::layout::{Chapter, Manuscript, Placement, Plan, Preflight, Volume, bind};
use crate::puzzle::Puzzle;
use crate::render::{self, About, Pdf};
use crate::spec::design::{Design, Geometry, Wrap};
use crate::text::say;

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
    cover: Option<(Frame, Wrap)>,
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
        let mut typeset = Self::planned(design, chapters, puzzles, monitor, bind)?;
        let Self { book, plan, warnings, .. } = &mut typeset;
        *warnings = plan.warnings(book);
        if let Some(cover) = &design.cover {
            let pages = plan.interior.page_count().next_multiple_of(2);
            let wrap = design.product.wrap(pages, design.matter.isbn.is_some());
            let (frame, about_cover) =
                cover.draw(book, wrap).map_err(|error| design.placed(error))?;
            let place = design.place_of("cover");
            warnings.extend(about_cover.into_iter().filter_map(|warning| Some(warning.at(place?))));
            typeset.cover = Some((frame, wrap));
        }
        Ok(Self { warnings: WarningCap::apply(typeset.warnings), ..typeset })
    }

    /// The pages alone, as `plan` has them.
    pub fn planned(
        design: &Arc<Design>,
        chapters: Vec<Chapter>,
        puzzles: &[Puzzle],
        monitor: &dyn Monitor,
        plan: fn(&Manuscript, &Meter<'_>) -> Result<Plan>,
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
        let plan = plan(&book, &meter).map_err(|error| design.placed(error))?;
        Ok(Self { book, plan, cover: None, warnings: Vec::new() })
    }

    pub fn cover_wrap(&self) -> Option<Wrap> {
        self.cover.as_ref().map(|cover| cover.1)
    }

    /// The number of sheets in the booklet, if there is one.
    pub fn sheets(&self) -> Option<usize> {
        self.book.design.product.is_booklet.then(|| self.plan.folded_pages() / 4)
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
        let product = &self.book.design.product;
        cover.map_or(product.uncut().map_or(product.page, |uncut| uncut.0), |(_, wrap)| wrap.size())
    }

    /// One page, counted from 1, that has passed the printer's checks.
    fn page(&self, document: Document, number: usize) -> Result<Frame> {
        let (design, count) = (&self.book.design, self.pages_in(document));
        match (self.volume(document), &self.cover) {
            (Some(volume), _) if (1..=count).contains(&number) => {
                let frame = self.plan.draw(&self.book, volume, number - 1);
                let (Design { look, product, .. }, smallest_type) =
                    (&**design, design.look.template.sizes.smallest);
                let limits =
                    Geometry { page: product.page, margins: product.printer.least_margins(count) };
                let preflight =
                    Preflight { printer: product.printer, fonts: &look.fonts, smallest_type };
                let checked = preflight.check(&frame, limits.inside_margins(number));
                checked.map_err(|error| design.placed(error.within(&format!("page {number}"))))?;
                let Some((size, trims)) = product.uncut() else { return Ok(frame) };
                let whole = Rect::new(0.0, 0.0, size.width, size.height);
                let backdrop = volume.leaves[number - 1].backdrop.iter();
                let mut page = Frame {
                    items: backdrop
                        .map(|image| Item::Photo(Photo::filling(image, whole)))
                        .collect(),
                };
                page.place(frame, trims[(number - 1) % 2].origin());
                Ok(page)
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
        render::png(&page, size, size.width, dpi, &self.book.look().fonts)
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
        let about = About {
            title,
            author,
            language,
            trims: design.product.uncut().map(|uncut| uncut.1),
            is_anonymous: design.product.printer.refuses_metadata,
            navigation: None,
        };
        let save = |pdf: &Pdf<'_>, volume: &Volume| {
            pdf.save(&About {
                navigation: design.product.printer.navigation.then_some(&volume.bookmarks[..]),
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
            let trim = Rect::new(0.0, 0.0, wrap.size().width, wrap.size().height).inset(wrap.bleed);
            describe(Document::Cover)?
                .save(&About { trims: (wrap.bleed > 0.0).then_some([trim; 2]), ..about })
        });
        Ok(Printed {
            interior: save(&interior, &self.plan.interior)?,
            solutions: solutions.transpose()?,
            booklet: self
                .sheets()
                .map(|sheets| interior.save_booklet(4 * sheets, &about))
                .transpose()?,
            cover: cover.transpose()?,
        })
    }
}
