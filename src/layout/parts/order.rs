//! Which parts a book has, and in what order.

use super::contents::Contents;
use super::copyright::Copyright;
use super::hints::HintLists;
use super::introduction::Introduction;
use super::levels::Levels;
use super::part::Part;
use super::puzzles::Puzzles;
use super::rules::RulesPage;
use super::solutions::SolutionPages;
use super::title::Title;
use crate::layout::manuscript::whole::Manuscript;
use crate::spec::design::Solutions;

/// A book has contents from this many puzzles: the first in several sections, the second in one.
const FEWEST_FOR_CONTENTS: [usize; 2] = [12, 40];

pub(crate) type Parts<'a> = Vec<Box<dyn Part + 'a>>;

/// The parts of the book itself. A sheet has no front matter.
pub(crate) fn interior(book: &Manuscript, is_sheet: bool) -> Parts<'_> {
    let mut parts = if is_sheet { Parts::new() } else { front(book) };
    parts.extend(Puzzles::of(book, is_sheet).into_iter().map(|run| Box::new(run) as Box<dyn Part>));
    if !book.hints.is_empty() {
        parts.push(Box::new(HintLists));
    }
    if book.matter().solutions == Solutions::Back {
        parts.push(Box::new(SolutionPages { aside: "" }));
    }
    parts
}

/// The parts of the solutions' own file, if they have one.
pub(crate) fn separate_solutions(book: &Manuscript) -> Option<Parts<'_>> {
    let aside = book.matter().title.as_deref().unwrap_or_default();
    (book.matter().solutions == Solutions::Separate)
        .then(|| vec![Box::new(SolutionPages { aside }) as Box<dyn Part>])
}

fn front(book: &Manuscript) -> Parts<'_> {
    let matter = book.matter();
    let has_small_print =
        matter.is_bound || matter.dedication.is_some() || book.legal().next().is_some();
    let is_named =
        [&matter.title, &matter.subtitle, &matter.author].iter().any(|text| text.is_some());
    let has_contents =
        book.entries.len() >= FEWEST_FOR_CONTENTS[usize::from(book.chapters.len() == 1)];
    let opening: [(bool, Box<dyn Part>); 5] = [
        (has_small_print || is_named, Box::new(Title)),
        (has_small_print, Box::new(Copyright)),
        (has_contents, Box::new(Contents)),
        (matter.introduction.is_some(), Box::new(Introduction)),
        (true, Box::new(Levels)),
    ];
    let mut parts: Parts<'_> =
        opening.into_iter().filter(|part| part.0).map(|part| part.1).collect();
    if book.look().template.rules {
        parts.extend(
            (0..book.rulebook.sets.len()).map(|set| Box::new(RulesPage(set)) as Box<dyn Part>),
        );
    }
    parts
}
