//! What a book's files are gathered from: the book; or a class set's copies, and their answer key.

use std::sync::Arc;

use crate::base::{Diagnostic, Meter, Result, parallel};
use crate::drawing::Bookmark;
use crate::input::placeholder::has_name;
use crate::layout::{Chapter, Manuscript, Plan, Volume};
use crate::puzzle::Puzzle;
use crate::spec::Recipient;
use crate::spec::design::{BuiltIn, Design, Matter, Solutions};

/// What one book, or one copy, is made of.
pub(super) struct Contents<'a> {
    pub recipient: Option<&'a Recipient>,
    pub chapters: Vec<Chapter>,
    pub puzzles: &'a [Puzzle],
}

pub(super) type Planner = fn(&Manuscript, &Meter<'_>) -> Result<Plan>;

/// Pages that are numbered from 1.
pub(super) struct Fascicle {
    pub book: Manuscript,
    pub plan: Plan,
}

/// A run of a file's pages.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub of: &'a Fascicle,
    pub volume: &'a Volume,
    /// The pages of the file before it.
    pub before: usize,
}

pub(super) struct Gathering {
    /// At least one.
    pub copies: Vec<Fascicle>,
    key: Option<Fascicle>,
}

impl Fascicle {
    fn new(
        design: &Arc<Design>,
        contents: &Contents<'_>,
        meter: &Meter<'_>,
        plan: Planner,
    ) -> Result<Self> {
        let Contents { recipient, chapters, puzzles } = contents;
        for chapter in chapters {
            let labels = puzzles[chapter.span.clone()]
                .iter()
                .flat_map(|p| [&p.labels.title, &p.labels.author]);
            let checked = labels.flatten().try_for_each(|label| design.check_text(label));
            checked.map_err(|error| error.at(&chapter.place))?;
        }
        let mut book = Manuscript::new(Arc::clone(design), chapters.clone(), puzzles, meter)?;
        book.address_to(*recipient);
        let plan = plan(&book, meter).map_err(|error| design.placed(error))?;
        Ok(Self { book, plan })
    }
}

impl Gathering {
    pub fn new(
        design: &Arc<Design>,
        contents: &[Contents<'_>],
        meter: &Meter<'_>,
        plan: Planner,
    ) -> Result<Self> {
        let copies = parallel::map(contents, |contents| {
            Fascicle::new(design, contents, meter, plan).map_err(|error| match contents.recipient {
                Some(recipient) => error.within(&recipient.context()),
                None => error,
            })
        });
        let mut copies = copies.into_iter().collect::<Result<Vec<_>>>()?;
        if contents[0].recipient.is_none() {
            return Ok(Self { copies, key: None });
        }
        // Single pages are printed on one side. Longer copies must not share a sheet.
        if copies.iter().any(|copy| copy.plan.interior.page_count() > 1) {
            for Fascicle { book, plan } in &mut copies {
                plan.pad_to(plan.interior.page_count().next_multiple_of(2), book.look());
            }
        }
        let matter = &design.matter;
        let has_key = matter.solutions != Solutions::None && !matter.lists(BuiltIn::Solutions);
        let key = has_key.then(|| answer_key(design, &copies, meter)).transpose()?;
        Ok(Self { copies, key })
    }

    /// The pages of the book's own file; or those of the solutions', if they are `apart`.
    pub fn stretches(&self, apart: bool) -> impl Iterator<Item = Stretch<'_>> {
        let volumes = self.copies.iter().filter_map(move |of| {
            Some((of, if apart { of.plan.solutions.as_ref()? } else { &of.plan.interior }))
        });
        let key = self.key.iter().filter(move |_| apart == self.is_key_apart());
        volumes.chain(key.map(|of| (of, &of.plan.interior))).scan(0, |pages, (of, volume)| {
            *pages += volume.page_count();
            Some(Stretch { of, volume, before: *pages - volume.page_count() })
        })
    }

    fn is_key_apart(&self) -> bool {
        self.copies[0].book.design.matter.solutions == Solutions::Separate
    }

    /// For each puzzle, its page and that of its solution, as they are counted in their files.
    pub fn placements(&self) -> Vec<(usize, Option<usize>)> {
        let of_copies = self.stretches(false).take(self.copies.len()).flat_map(
            |Stretch { of, before, .. }| {
                let placements = of.plan.placements.iter();
                placements
                    .map(move |at| (before + at.page, at.solution_page.map(|page| before + page)))
            },
        );
        let key = self.stretches(self.is_key_apart()).last().filter(|_| self.key.is_some());
        let Some(Stretch { of, before, .. }) = key else { return of_copies.collect() };
        let in_key = of.plan.placements.iter().map(|at| at.solution_page.map(|page| before + page));
        of_copies.map(|at| at.0).zip(in_key).collect()
    }

    /// A class set has one for each copy.
    pub fn bookmarks(&self, apart: bool) -> Vec<Bookmark> {
        let own = |Stretch { of, volume, before }: Stretch<'_>| {
            let owner = of.book.owner().map(|title| vec![Bookmark { title, page: 1 }]);
            let own = owner.unwrap_or_else(|| volume.bookmarks.clone()).into_iter();
            own.map(move |bookmark| Bookmark { page: before + bookmark.page, ..bookmark })
        };
        self.stretches(apart).flat_map(own).collect()
    }

    /// What is wrong with several copies is said of the first.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings: Vec<Diagnostic> = Vec::new();
        for Fascicle { book, plan } in &self.copies {
            let mut own = plan.warnings(book);
            own.retain(|it| warnings.iter().all(|earlier| earlier.code() != it.code()));
            warnings.extend(own.into_iter().map(|warning| match book.recipient() {
                Some(recipient) => warning.within(&recipient.context()),
                None => warning,
            }));
        }
        warnings
    }
}

fn answer_key(design: &Arc<Design>, copies: &[Fascicle], meter: &Meter<'_>) -> Result<Fascicle> {
    let mut book = Manuscript::new(Arc::clone(design), Vec::new(), &[], meter)?;
    let title = design.matter.title.clone().filter(|title| !has_name(title));
    book.matter = Matter { title, ..book.matter };
    let copies = copies.iter().map(|copy| (&copy.book, &copy.plan)).collect();
    let plan = Plan::of_answer_key(&book, copies, meter).map_err(|error| design.placed(error))?;
    Ok(Fascicle { book, plan })
}
