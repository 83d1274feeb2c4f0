//! The runs of puzzles that start under a heading, and what those headings say.

use std::collections::HashMap;
use std::ops::Range;

use super::headings::{Column, heading, heading_in, spaced};
use super::look::rule;
use super::pages::Block;
use super::rules::{by_genre, gist, news, sentences};
use super::text::Paragraph;
use super::{Chapter, Manuscript};
use crate::drawing::{Align, Frame, Point};
use crate::spec::design::Look;

/// A chapter; or on a sheet, where headings would take the puzzles' room, untitled neighbours too.
pub(super) struct Run<'a> {
    pub chapter: &'a Chapter<'a>,
    /// The position of `chapter` in the book.
    pub index: usize,
    pub span: Range<usize>,
    pub title: String,
}

pub(super) fn runs<'a>(book: &Manuscript<'a>, is_sheet: bool) -> Vec<Run<'a>> {
    let mut runs: Vec<Run<'a>> = Vec::new();
    let merges = is_sheet && !book.look.template.handouts;
    for (index, (chapter, span)) in book.chapters.iter().zip(&book.spans).enumerate() {
        let name = match &book.rulebook.needs[index][..] {
            [only] => &book.rulebook.lessons[only.lesson].rules.name,
            _ => book.look.strings.get("book.mixed"),
        };
        let continues = |run: &Run<'_>| {
            let is_untitled = run.chapter.title.is_none() && chapter.title.is_none();
            merges && is_untitled && run.chapter.per_page == chapter.per_page
        };
        if let Some(run) = runs.last_mut().filter(|run| continues(run)) {
            run.span.end = span.end;
            if run.title != name {
                book.look.strings.get("book.mixed").clone_into(&mut run.title);
            }
        } else {
            let title = super::text::one_line(chapter.title.unwrap_or(name));
            runs.push(Run { chapter, index, span: span.clone(), title });
        }
    }
    tell_apart(book, &mut runs, |run| {
        let mut sizes = book.entries[run.span.clone()].iter().map(|e| e.puzzle.clues.size());
        sizes.next().filter(|&first| sizes.all(|size| size == first)).map(|size| size.to_string())
    });
    tell_apart(book, &mut runs, |run| book.look.level_range(book.levels(run.span.clone())));
    runs
}

/// Adds `detail` to the default titles that several runs share, where it tells them apart.
fn tell_apart(
    book: &Manuscript<'_>,
    runs: &mut [Run<'_>],
    detail: impl Fn(&Run<'_>) -> Option<String>,
) {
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
            let values = [("name", &run.title as _), ("detail", &detail as _)];
            run.title = book.look.strings.fill("book.qualified", &values);
        }
    }
}

/// Sets the headings of a book's runs, and remembers which rules its reader has been told.
pub(super) struct Openings<'a> {
    book: &'a Manuscript<'a>,
    width: f32,
    /// The page of each lesson; none on a sheet.
    lesson_pages: &'a [usize],
    /// For each genre or variant, the gist of each sentence that the sheets have had.
    told: HashMap<String, Vec<String>>,
}

impl<'a> Openings<'a> {
    pub fn new(book: &'a Manuscript<'a>, width: f32, lesson_pages: &'a [usize]) -> Self {
        Self { book, width, lesson_pages, told: HashMap::new() }
    }

    /// In a book: the heading, where to find the rules, and how this run's differ from them.
    pub fn in_book(&self, run: &Run<'_>) -> Vec<Block> {
        let (look, needs) = (self.book.look, &self.book.rulebook.needs[run.index]);
        let page = needs.iter().filter_map(|need| self.lesson_pages.get(need.lesson)).min();
        let key =
            if needs.len() == 1 { "book.section.rules" } else { "book.section.rules_of_several" };
        let rules = page.map(|page| look.strings.fill(key, &[("page", page)]));
        let levels = look.level_range(self.book.levels(run.span.clone()));
        let levels = levels.filter(|levels| !run.title.contains(levels));
        let mut blocks =
            heading(look, &run.title, &look.joined(levels.into_iter().chain(rules)), self.width);
        for need in needs.iter().filter(|_| page.is_some()) {
            blocks.extend(self.short_rules(None, &need.own_rules, None));
        }
        blocks
    }

    /// On a sheet: the book's own heading if this is the first run, the run's, and the rules.
    pub fn on_sheet(&mut self, run: &Run<'_>, is_first: bool, is_only: bool) -> Vec<Block> {
        let (look, matter) = (self.book.look, self.book.matter);
        let is_handout = look.template.handouts;
        let mut blocks = Vec::from_iter(is_handout.then(|| name_line(look, self.width)));
        let book_title = matter.title.as_deref().unwrap_or_default();
        let mut shown = run.title.as_str();
        let mut title = if is_handout && run.chapter.title.is_some() || book_title.is_empty() {
            let byline = [Some(book_title), matter.author.as_deref().filter(|_| is_first)];
            let byline = byline.into_iter().flatten().filter(|text| !text.is_empty());
            heading(look, &run.title, &look.joined(byline.map(str::to_owned)), self.width)
        } else if is_first || is_handout {
            shown = book_title;
            heading(look, book_title, matter.author.as_deref().unwrap_or_default(), self.width)
        } else {
            Vec::new()
        };
        if is_first {
            title.extend(self.preamble());
        }
        let needs_subheading = run.chapter.title.is_some() || !(is_only || is_handout);
        if shown != run.title && needs_subheading || title.is_empty() {
            shown = &run.title;
            let style = look.label().sized(look.label().size * 1.15);
            title.extend(spaced(
                heading_in(look, style, look.thin(), &run.title, "", self.width),
                look.line(),
            ));
        }
        blocks.extend(spaced(title, if is_handout { 0.6 } else { 1.5 } * look.line()));
        if look.template.rules {
            blocks.extend(self.sheet_rules(run, shown));
        }
        blocks
    }

    /// What a book would have in its front matter.
    fn preamble(&self) -> Vec<Block> {
        let (look, matter) = (self.book.look, self.book.matter);
        let legal = Some(look.joined(self.book.legal()));
        let parts = [
            (&matter.subtitle, look.label().regular()),
            (&matter.dedication, look.aside()),
            (&matter.introduction, look.body()),
            (&legal, look.small()),
        ];
        let column = Column::indented(look, 0.0, self.width);
        let set = |(text, style): (&Option<String>, _)| {
            column.prose(text.as_deref().unwrap_or_default(), style)
        };
        parts.into_iter().flat_map(set).collect()
    }

    fn sheet_rules(&mut self, run: &Run<'_>, heading: &str) -> Vec<Block> {
        let look = self.book.look;
        let puzzles = self.book.entries[run.span.clone()].iter().map(|entry| &*entry.puzzle.clues);
        let mut blocks = Vec::new();
        for (rules, _) in by_genre(puzzles, &look.strings) {
            let told = self.told.entry(rules.name.clone()).or_default();
            let credit = rules.credit.as_deref().filter(|_| told.is_empty());
            if look.template.handouts {
                told.clear();
            }
            let (text, is_first) = (news(&rules.brief, told), told.is_empty());
            told.extend(sentences(&text).map(gist));
            let name = Some(rules.name.as_str()).filter(|name| is_first && !heading.contains(name));
            blocks.extend(self.short_rules(name, &text, credit));
        }
        blocks
    }

    fn short_rules(&self, name: Option<&str>, brief: &str, credit: Option<&str>) -> Vec<Block> {
        let look = self.book.look;
        let style = look.note();
        let name =
            name.map(|name| look.strings.fill("book.rules.run_in", &[("name", &name)]) + " ");
        let credit = credit.map(|credit| format!(" {credit}"));
        let spans = [
            (name.as_deref().unwrap_or_default(), style.bold()),
            (brief, style),
            (credit.as_deref().unwrap_or_default(), look.aside().sized(style.size)),
        ];
        Block::lines(&Paragraph::new(&spans, self.width), 0.0, look.line() / 2.0)
    }
}

fn name_line(look: &Look, width: f32) -> Block {
    const NAME_SHARE: f32 = 0.62;
    let (style, mut frame) = (look.body(), Frame::default());
    let baseline = style.baseline() + style.size / 2.0;
    let split = NAME_SHARE * width;
    for (key, left, right) in [("book.name", 0.0, split - style.size), ("book.date", split, width)]
    {
        let label = style.shortened(look.strings.get(key), right - left - style.size);
        let start = left + style.width(&label) + style.size / 2.0;
        frame.text(style.set(label, Point::new(left, baseline), Align::Left));
        rule(&mut frame, Point::new(start, baseline + 1.0), right - start, look.thin());
    }
    Block::drawn(frame, style.leading + style.size / 2.0).kept()
}
