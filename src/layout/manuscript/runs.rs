//! The runs of puzzles that start under a heading, and their titles.

use std::collections::HashMap;
use std::ops::Range;

use super::numbered::Chapter;
use super::whole::Manuscript;
use crate::text::say;

/// A chapter; or on a sheet, where headings would take the puzzles' room, untitled neighbours too.
pub(crate) struct Run {
    pub chapter: Chapter,
    /// The position of `chapter` in the book.
    pub index: usize,
    pub span: Range<usize>,
    pub title: String,
    /// Its set of rules, if it has just one.
    set: Option<usize>,
}

pub(crate) fn runs(book: &Manuscript, is_sheet: bool) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let merges = is_sheet && !book.look().template.handouts;
    for (index, chapter) in book.chapters.iter().enumerate() {
        let set = match &book.rulebook.needs[index][..] {
            [only] => Some(only.set),
            _ => None,
        };
        let continues = |run: &Run| {
            let is_untitled = run.chapter.title.is_none() && chapter.title.is_none();
            let opens_plainly = chapter.intro.is_none() && chapter.lesson.is_none();
            let has_message = run.chapter.message.is_some() || chapter.message.is_some();
            merges
                && !has_message
                && is_untitled
                && opens_plainly
                && run.chapter.per_page == chapter.per_page
        };
        if let Some(run) = runs.last_mut().filter(|run| continues(run)) {
            run.span.end = chapter.span.end;
            run.set = run.set.filter(|_| run.set == set);
        } else {
            let span = chapter.span.clone();
            runs.push(Run { chapter: chapter.clone(), index, span, title: String::new(), set });
        }
    }
    for run in &mut runs {
        let name = run.set.map(|set| book.rulebook.sets[set].rules.name.clone());
        let strings = &book.look().strings;
        let taught =
            run.chapter.lesson.as_ref().map(|(it, example)| {
                strings.technique(example.genre(), it.name, "name").to_owned()
            });
        let title = run.chapter.title.clone().or(taught).or(name);
        run.title =
            book.look().one_line(&title.unwrap_or_else(|| say!(book.look().strings, "book.mixed")));
    }
    tell_apart(book, &mut runs, |run| {
        let mut sizes = book.entries[run.span.clone()].iter().map(|e| e.size);
        sizes.next().filter(|&first| sizes.all(|size| size == first)).map(|size| size.to_string())
    });
    tell_apart(book, &mut runs, |run| book.look().level_range(book.levels(run.span.clone())));
    runs
}

/// Adds `detail` to the default titles that several runs share, where it tells them apart.
fn tell_apart(book: &Manuscript, runs: &mut [Run], detail: impl Fn(&Run) -> Option<String>) {
    let mut details: HashMap<String, Vec<Option<String>>> = HashMap::new();
    for run in runs.iter().filter(|run| run.chapter.title.is_none()) {
        details.entry(run.title.clone()).or_default().push(detail(run));
    }
    details.retain(|_, details| details.iter().any(|detail| *detail != details[0]));
    for run in runs {
        if run.chapter.title.is_none()
            && details.contains_key(&run.title)
            && let Some(detail) = detail(run)
        {
            run.title = say!(book.look().strings, "book.qualified", name = run.title, detail);
        }
    }
}
