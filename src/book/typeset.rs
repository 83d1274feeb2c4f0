//! A book's planned pages, each checked as it is drawn, and their passage to the renderers.

use std::ops::Range;
use std::sync::Arc;

use super::gathering::{Contents, Gathering, Planner, Stretch};
use crate::base::{Code, Diagnostic, Error, Meter, Monitor, Result, Stage, WarningCap};
use crate::drawing::{Frame, Item, Photo, Point, Rect, Size};
use crate::input::placeholder::has_name;
use crate::layout::{Card, Preflight, bind};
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
    design: Arc<Design>,
    gathering: Gathering,
    /// One for each copy, all of one size.
    covers: Option<(Vec<Frame>, Wrap)>,
    pub warnings: Vec<Diagnostic>,
}

/// A card on a page of a file.
pub(super) struct Placed {
    /// The puzzles of the copies before its own.
    pub before: usize,
    pub page: usize,
    pub card: Card,
    pub area: Rect,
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
        contents: &[Contents<'_>],
        monitor: &dyn Monitor,
    ) -> Result<Self> {
        let mut typeset = Self::planned(design, contents, monitor, bind)?;
        let (copies, mut warnings) = (&typeset.gathering.copies, typeset.gathering.warnings());
        if let Some(cover) = &design.cover {
            let pages =
                copies.iter().map(|copy| copy.plan.interior.page_count()).max().unwrap_or(0);
            let wrap = design.product.wrap(pages.next_multiple_of(2), design.matter.isbn.is_some());
            let drawn = copies.iter().map(|copy| cover.draw(&copy.book, wrap));
            let (frames, about_covers): (Vec<_>, Vec<_>) =
                drawn.collect::<Result<_>>().map_err(|error| design.placed(error))?;
            let (place, about_first) = (design.place_of("cover"), about_covers.into_iter().take(1));
            warnings.extend(about_first.flatten().filter_map(|warning| Some(warning.at(place?))));
            typeset.covers = Some((frames, wrap));
        }
        Ok(Self { warnings: WarningCap::apply(warnings), ..typeset })
    }

    /// The pages alone, as `plan` has them.
    pub fn planned(
        design: &Arc<Design>,
        contents: &[Contents<'_>],
        monitor: &dyn Monitor,
        plan: Planner,
    ) -> Result<Self> {
        let meter =
            Meter::start(monitor, Stage::LayOut, contents.iter().map(|it| it.puzzles.len()).sum());
        let gathering = Gathering::new(design, contents, &meter, plan)?;
        Ok(Self { design: Arc::clone(design), gathering, covers: None, warnings: Vec::new() })
    }

    pub fn cover_wrap(&self) -> Option<Wrap> {
        self.covers.as_ref().map(|covers| covers.1)
    }

    /// The number of sheets to fold, if there is a booklet.
    pub fn sheets(&self) -> Option<usize> {
        self.design
            .product
            .is_booklet
            .then(|| self.folds().iter().map(|it| it.1).sum::<usize>() / 4)
    }

    /// The pages that are folded together, each run with the number that blank pages bring it to.
    fn folds(&self) -> Vec<(Range<usize>, usize)> {
        let fold = |Stretch { of, volume, before }| {
            (before..before + volume.page_count(), of.plan.folded_pages())
        };
        self.gathering.stretches(false).map(fold).collect()
    }

    /// For each puzzle, in order: its page, and that of its solution.
    pub fn placements(&self) -> Vec<(usize, Option<usize>)> {
        self.gathering.placements()
    }

    pub fn pages_in(&self, document: Document) -> usize {
        match document {
            Document::Cover => self.covers.as_ref().map_or(0, |covers| covers.0.len()),
            _ => self.stretches(document).map(|stretch| stretch.volume.page_count()).sum(),
        }
    }

    fn stretches(&self, document: Document) -> impl Iterator<Item = Stretch<'_>> {
        self.gathering.stretches(document == Document::Solutions)
    }

    /// Every grid of a puzzle or of a solution, but for those of an answer key.
    pub fn cards(&self, document: Document) -> Vec<Placed> {
        let (mut placed, mut before) = (Vec::new(), 0);
        let trims = self.design.product.uncut().map(|uncut| uncut.1);
        let copies = if document == Document::Cover { 0 } else { self.gathering.copies.len() };
        for Stretch { of, volume, before: pages } in self.stretches(document).take(copies) {
            for (own, card, area) in of.plan.cards(volume) {
                let page = pages + own;
                let by = trims.map_or(Point::default(), |trims| trims[(page - 1) % 2].origin());
                placed.push(Placed { before, page, card, area: area.moved(by) });
            }
            before += of.book.entries.len();
        }
        placed
    }

    pub fn size(&self, document: Document) -> Size {
        let wrap = self.cover_wrap().filter(|_| document == Document::Cover);
        let product = &self.design.product;
        wrap.map_or(product.uncut().map_or(product.page, |uncut| uncut.0), |wrap| wrap.size())
    }

    /// One page, counted from 1, that has passed the printer's checks.
    fn page(&self, document: Document, number: usize) -> Result<Frame> {
        let page = match (document, &self.covers, number.checked_sub(1)) {
            (Document::Cover, Some((covers, _)), Some(index)) => covers.get(index).cloned().map(Ok),
            (Document::Interior | Document::Solutions, _, Some(index)) => {
                let holds = |it: &Stretch<'_>| index < it.before + it.volume.page_count();
                self.stretches(document).find(holds).map(|stretch| self.draw(stretch, index))
            }
            _ => None,
        };
        page.unwrap_or_else(|| {
            let count = self.pages_in(document);
            let message = format!("there is no page {number} among the {count} of this file");
            Err(Error::input(Code::BadValue, message).help("pages are counted from 1"))
        })
    }

    /// The page at `index` in its file.
    fn draw(&self, Stretch { of, volume, before }: Stretch<'_>, index: usize) -> Result<Frame> {
        let (Design { look, product, .. }, own) = (&*self.design, index - before);
        let mut frame = of.plan.draw(&of.book, volume, own);
        for item in &mut frame.items {
            if let Item::Link(_, page) = item {
                *page += before;
            }
        }
        let margins = product.printer.least_margins(volume.page_count());
        let limits = Geometry { page: product.page, margins }.inside_margins(own + 1);
        let smallest_type = look.template.sizes.smallest;
        let preflight = Preflight { printer: product.printer, fonts: &look.fonts, smallest_type };
        let checked = preflight.check(&frame, limits);
        checked
            .map_err(|error| self.design.placed(error.within(&format!("page {}", index + 1))))?;
        let Some((size, trims)) = product.uncut() else { return Ok(frame) };
        let whole = Rect::new(0.0, 0.0, size.width, size.height);
        let backdrop = volume.leaves[own].backdrop.iter();
        let mut page = Frame {
            items: backdrop.map(|image| Item::Photo(Photo::filling(image, whole))).collect(),
        };
        page.place(frame, trims[index % 2].origin());
        Ok(page)
    }

    pub fn svg(&self, document: Document, number: usize) -> Result<String> {
        let (page, size) = (self.page(document, number)?, self.size(document));
        render::svg(
            &page,
            size,
            size.width,
            &self.gathering.copies[0].book.title(),
            &self.design.look.fonts,
        )
    }

    pub fn canvas(&self, document: Document, number: usize) -> Result<String> {
        render::canvas(&self.page(document, number)?, self.size(document), &self.design.look.fonts)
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
        render::png(&page, size, size.width, dpi, &self.design.look.fonts)
    }

    pub fn render(&self, monitor: &dyn Monitor) -> Result<Printed> {
        let design = &self.design;
        let all = [Document::Interior, Document::Solutions, Document::Cover];
        let meter =
            Meter::start(monitor, Stage::Render, all.map(|it| self.pages_in(it)).iter().sum());
        let describe = |document| {
            Pdf::new(self.size(document), self.pages_in(document), &design.look.fonts, &|index| {
                meter.check()?;
                self.page(document, index + 1).inspect(|_| meter.advance())
            })
        };
        let is_common =
            |title: &&str| self.gathering.copies[0].book.recipient().is_none() || !has_name(title);
        let title = design.matter.title.as_deref().filter(is_common);
        let author = design.matter.author.as_deref();
        let language = &say!(design.look.strings, "book.language");
        let about = About {
            title,
            author,
            language,
            trims: design.product.uncut().map(|uncut| uncut.1),
            is_anonymous: design.product.printer.refuses_metadata,
            navigation: None,
        };
        let save = |pdf: &Pdf<'_>, apart: bool| {
            let bookmarks = self.gathering.bookmarks(apart);
            pdf.save(&About {
                navigation: design.product.printer.navigation.then_some(&bookmarks[..]),
                ..about
            })
        };
        let interior = describe(Document::Interior)?;
        let solutions = (self.pages_in(Document::Solutions) > 0)
            .then(|| save(&describe(Document::Solutions)?, true));
        let cover = self.covers.as_ref().map(|(_, wrap)| {
            let trim = Rect::new(0.0, 0.0, wrap.size().width, wrap.size().height).inset(wrap.bleed);
            describe(Document::Cover)?
                .save(&About { trims: (wrap.bleed > 0.0).then_some([trim; 2]), ..about })
        });
        Ok(Printed {
            interior: save(&interior, false)?,
            solutions: solutions.transpose()?,
            booklet: self
                .sheets()
                .map(|_| interior.save_booklet(&self.folds(), &about))
                .transpose()?,
            cover: cover.transpose()?,
        })
    }
}
