//! The puzzles of a book, and the chapters that they fall into.

use std::ops::Range;
use std::sync::Arc;

use jiff::civil::Date;

use crate::base::{GridSize, Place};
use crate::genres::message::Carried;
use crate::genres::{Aid, Footprint, View};
use crate::layout::tile::view;
use crate::puzzle::Puzzle;
use crate::solve::ladder::Technique;
use crate::spec::Section;
use crate::spec::design::{Arrangement, Look, Prose};

/// One section of a book. It has at least one puzzle.
#[derive(Clone)]
pub(crate) struct Chapter {
    pub title: Option<String>,
    pub intro: Option<Arc<Prose>>,
    pub per_page: Option<usize>,
    pub arrangement: Arrangement,
    /// The day of each puzzle, if they have days.
    pub dates: Vec<Date>,
    /// What it opens by teaching, and the puzzle that shows it.
    pub lesson: Option<(&'static Technique, Puzzle)>,
    pub course_title: Option<String>,
    /// The message that its puzzles carry, with those of the chapters that share it.
    pub message: Carried,
    /// Its part of the book's puzzles.
    pub span: Range<usize>,
    pub place: Place,
}

impl Chapter {
    pub fn new(section: &Section, span: Range<usize>, example: Option<&Puzzle>) -> Self {
        Self {
            title: section.title.clone(),
            intro: section.intro.clone(),
            per_page: section.per_page,
            arrangement: section.arrangement,
            dates: (0..span.len()).map_while(|position| section.date(position)).collect(),
            lesson: section.lesson.zip(example.cloned()),
            course_title: section.course_title.clone(),
            message: section.message.clone(),
            ..Self::plain(span, section.place.clone())
        }
    }

    pub fn plain(span: Range<usize>, place: Place) -> Self {
        let (arrangement, dates) = Default::default();
        Self {
            title: None,
            intro: None,
            per_page: None,
            arrangement,
            dates,
            lesson: None,
            course_title: None,
            message: None,
            span,
            place,
        }
    }
}

/// A puzzle, with what its layout depends on.
#[derive(Clone)]
pub(crate) struct Numbered {
    pub puzzle: Puzzle,
    pub chapter: usize,
    pub size: GridSize,
    pub blank: Footprint,
    pub solved: Footprint,
    pub aid: Option<Aid>,
}

impl Numbered {
    pub fn new(look: &Look, puzzle: &Puzzle, chapter: usize) -> Self {
        Self {
            puzzle: puzzle.clone(),
            chapter,
            size: puzzle.clues.size(),
            blank: look.footprint(&*puzzle.clues, view(puzzle, false)),
            solved: look.footprint(&*puzzle.clues, view(puzzle, true)),
            aid: aid(puzzle).filter(|_| look.template.aids),
        }
    }

    pub fn view(&self, is_solved: bool) -> View<'_> {
        view(&self.puzzle, is_solved)
    }
}

/// The pages on which one puzzle appears, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    pub page: usize,
    /// In the solutions' own file, if they have one.
    pub solution_page: Option<usize>,
    pub hint_pages: Option<[usize; 3]>,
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
