//! Which parts a book has, and in what order.

use super::blanks::Blanks;
use super::contents::Contents;
use super::copyright::Copyright;
use super::display::Display;
use super::hints::HintLists;
use super::introduction::Introduction;
use super::lesson::Lesson;
use super::levels::Levels;
use super::log::Log;
use super::notes::Notes;
use super::own::{OwnImage, OwnText};
use super::part::Part;
use super::puzzles::Puzzles;
use super::rules::RulesPage;
use super::solutions::SolutionPages;
use super::title::Title;
use super::worked::{Walkthrough, WorkedSolutions};
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::{BuiltIn, PartSpec, Solutions};

/// A book has contents from this many puzzles: the first in several sections, the second in one.
const FEWEST_FOR_CONTENTS: [usize; 2] = [12, 40];

pub(crate) type Parts<'a> = Vec<Box<dyn Part + 'a>>;

/// The parts of the book itself. A sheet has no front matter but what the spec lists.
pub(crate) fn interior(book: &Manuscript, is_sheet: bool) -> Parts<'_> {
    let (matter, mut order) =
        (book.matter(), Order { book, parts: Parts::new(), rules_given: rules_in_sections(book) });
    let mut due_in_section = order.rules_given.clone();
    match &matter.front {
        Some(listed) => listed.iter().for_each(|part| order.add(part)),
        None if is_sheet => {}
        None => order.add_unless_listed(usual_front(book)),
    }
    for puzzles in Puzzles::of(book, is_sheet) {
        for need in book.rulebook.needs[puzzles.run.index].iter().filter(|_| !is_sheet) {
            if std::mem::take(&mut due_in_section[need.set]) {
                order.parts.push(Box::new(RulesPage { set: need.set, is_in_section: true }));
            }
        }
        let (title, chapter) = (puzzles.run.title.clone(), puzzles.run.index);
        order.parts.push(Box::new(Lesson { title, chapter, run: puzzles.position }));
        let end = puzzles.run.span.end;
        order.parts.push(Box::new(puzzles));
        if let Some(secret) = book.secret_at(end - 1).filter(|secret| secret.span.end == end) {
            order.parts.push(Box::new(Blanks { secret, is_sheet }));
        }
    }
    match &matter.back {
        Some(listed) => listed.iter().for_each(|part| order.add(part)),
        None => order.add_unless_listed(vec![BuiltIn::Hints, BuiltIn::Solutions]),
    }
    order.parts
}

/// The parts of the solutions' own file, if they have one.
pub(crate) fn separate_solutions(book: &Manuscript) -> Option<Parts<'_>> {
    let aside = book.matter().title.as_deref().unwrap_or_default();
    (book.matter().solutions == Solutions::Separate)
        .then(|| vec![Box::new(SolutionPages { aside }) as Box<dyn Part>])
}

pub(crate) fn walkthroughs(book: &Manuscript) -> Parts<'_> {
    (0..book.entries.len()).map(|index| Box::new(Walkthrough(index)) as Box<dyn Part>).collect()
}

/// For each set of rules, whether the first section that needs it wants it there.
fn rules_in_sections(book: &Manuscript) -> Vec<bool> {
    let mut wishes = vec![false; book.rulebook.sets.len()];
    for (chapter, needs) in book.chapters.iter().zip(&book.rulebook.needs).rev() {
        needs.iter().for_each(|need| wishes[need.set] = chapter.arrangement.has_rules_in_section);
    }
    wishes
}

fn usual_front(book: &Manuscript) -> Vec<BuiltIn> {
    let matter = book.matter();
    let has_small_print =
        matter.is_bound || matter.dedication.is_some() || book.legal().next().is_some();
    let is_named =
        [&matter.title, &matter.subtitle, &matter.author].iter().any(|text| text.is_some());
    let has_contents =
        book.entries.len() >= FEWEST_FOR_CONTENTS[usize::from(book.chapters.len() == 1)];
    let parts = [
        (has_small_print || is_named, BuiltIn::Title),
        (has_small_print, BuiltIn::Copyright),
        (matter.is_bound && matter.dedication.is_some(), BuiltIn::Dedication),
        (has_contents, BuiltIn::Contents),
        (matter.introduction.is_some(), BuiltIn::Introduction),
        (true, BuiltIn::Levels),
        (book.look().template.rules, BuiltIn::Rules),
    ];
    parts.into_iter().filter(|part| part.0).map(|part| part.1).collect()
}

struct Order<'a> {
    book: &'a Manuscript,
    parts: Parts<'a>,
    /// For each set of rules, whether a section gives it.
    rules_given: Vec<bool>,
}

impl<'a> Order<'a> {
    fn add_unless_listed(&mut self, parts: Vec<BuiltIn>) {
        let matter = self.book.matter();
        parts
            .into_iter()
            .filter(|&part| !matter.lists(part))
            .for_each(|part| self.add_built_in(part));
    }

    fn add(&mut self, part: &'a PartSpec) {
        match part {
            PartSpec::BuiltIn(part) => self.add_built_in(*part),
            PartSpec::Prose(prose) => {
                self.parts.push(Box::new(OwnText { prose, number: self.parts.len() }))
            }
            PartSpec::Image(image) => self.parts.push(Box::new(OwnImage(image))),
        }
    }

    fn add_built_in(&mut self, part: BuiltIn) {
        let (book, matter) = (self.book, self.book.matter());
        let shares_dedication =
            !matter.is_bound && matter.front.is_none() && !matter.lists(BuiltIn::Dedication);
        let part: Box<dyn Part> = match part {
            BuiltIn::HalfTitle => Box::new(Display::HalfTitle),
            BuiltIn::Title => Box::new(Title),
            BuiltIn::Copyright => Box::new(Copyright { has_dedication: shares_dedication }),
            BuiltIn::Dedication => Box::new(Display::Dedication),
            BuiltIn::BelongsTo => Box::new(Display::BelongsTo),
            BuiltIn::Contents => Box::new(Contents),
            BuiltIn::Introduction => Box::new(Introduction),
            BuiltIn::Levels => Box::new(Levels { is_asked_for: matter.lists(part) }),
            BuiltIn::Rules => {
                let sets = (0..self.rules_given.len()).filter(|&set| !self.rules_given[set]);
                return self.parts.extend(sets.map(|set| {
                    Box::new(RulesPage { set, is_in_section: false }) as Box<dyn Part>
                }));
            }
            BuiltIn::Hints if book.hints.is_empty() => return,
            BuiltIn::Hints => Box::new(HintLists),
            BuiltIn::Solutions if matter.solutions != Solutions::Back => return,
            BuiltIn::Solutions if matter.is_worked => Box::new(WorkedSolutions),
            BuiltIn::Solutions => Box::new(SolutionPages { aside: "" }),
            BuiltIn::Log => Box::new(Log),
            BuiltIn::Notes => Box::new(Notes),
            BuiltIn::Blank => Box::new(Display::Blank),
        };
        self.parts.push(part);
    }
}
