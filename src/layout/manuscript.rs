//! All that a book says, before it has pages. It is made once, however often pages are planned.

use std::ops::Range;

use rayon::prelude::*;

use super::hints::Hints;
use super::rules::Rulebook;
use crate::base::Place;
use crate::genres::{Aid, Footprint, View};
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::design::{Look, Matter};

/// One section of a book. It has at least one puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Chapter<'a> {
    pub title: Option<&'a str>,
    pub per_page: Option<usize>,
    pub puzzles: &'a [Puzzle],
    pub place: &'a Place,
}

/// A puzzle, with what its layout depends on.
pub(super) struct Entry<'a> {
    pub puzzle: &'a Puzzle,
    pub chapter: usize,
    pub blank: Footprint,
    pub solved: Footprint,
    pub aid: Option<Aid>,
}

impl Entry<'_> {
    pub fn view(&self, is_solved: bool) -> View<'_> {
        view(self.puzzle, is_solved)
    }
}

pub(super) fn view(puzzle: &Puzzle, is_solved: bool) -> View<'_> {
    View { solution: is_solved.then_some(&puzzle.solution), theme: &puzzle.labels.theme }
}

/// A table lists a word's letters in the order in which the word has them.
fn aid(puzzle: &Puzzle) -> Option<Aid> {
    let mut aid = puzzle.clues.aid()?;
    if let (Aid::Table { labels, .. }, Some(spelt)) = (&mut aid, &puzzle.labels.theme.word) {
        let word = spelt.word.to_lowercase();
        labels.sort_by_key(|label| word.find(&label.to_lowercase()).unwrap_or(word.len()));
    }
    Some(aid)
}

pub(crate) struct Manuscript<'a> {
    pub(super) look: &'a Look,
    pub(super) matter: &'a Matter,
    pub(super) chapters: &'a [Chapter<'a>],
    /// Each chapter's part of `entries`.
    pub(super) spans: Vec<Range<usize>>,
    /// Every puzzle, in order. Its number is its position plus one.
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) rulebook: Rulebook,
    /// Empty in a book without hints.
    pub(super) hints: Vec<Hints>,
}

impl<'a> Manuscript<'a> {
    pub fn new(look: &'a Look, matter: &'a Matter, chapters: &'a [Chapter<'a>]) -> Self {
        let (mut puzzles, mut spans) = (Vec::new(), Vec::new());
        for (index, chapter) in chapters.iter().enumerate() {
            spans.push(puzzles.len()..puzzles.len() + chapter.puzzles.len());
            puzzles.extend(chapter.puzzles.iter().map(|puzzle| (index, puzzle)));
        }
        let entry = |&(chapter, puzzle): &(usize, &'a Puzzle)| Entry {
            puzzle,
            chapter,
            blank: look.footprint(&*puzzle.clues, view(puzzle, false)),
            solved: look.footprint(&*puzzle.clues, view(puzzle, true)),
            aid: aid(puzzle).filter(|_| look.template.aids),
        };
        let entries: Vec<Entry<'a>> = puzzles.par_iter().map(entry).collect();
        let hinted = if matter.hints { &entries[..] } else { &[] };
        // Explanations differ widely in cost, so the threads take a few at a time.
        let hints = hinted
            .par_iter()
            .with_max_len(4)
            .map(|entry| Hints::of(entry.puzzle, &look.strings))
            .collect();
        let rulebook = Rulebook::new(chapters, &look.strings);
        Self { look, matter, chapters, spans, entries, rulebook, hints }
    }

    pub(super) fn title(&self) -> &str {
        self.matter.title.as_deref().unwrap_or(self.look.strings.get("book.untitled"))
    }

    pub(super) fn levels(&self, span: Range<usize>) -> impl Iterator<Item = Level> + Clone {
        self.entries[span].iter().filter_map(|entry| entry.puzzle.grade.level)
    }

    /// The copyright notice and the ISBN.
    pub(super) fn legal(&self) -> impl Iterator<Item = String> {
        let isbn = |isbn: &String| self.look.strings.fill("book.isbn", &[("isbn", isbn)]);
        self.matter.copyright.clone().into_iter().chain(self.matter.isbn.as_ref().map(isbn))
    }
}
