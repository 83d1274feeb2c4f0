//! All that a book says, before it has pages. It is made once, however often pages are planned.

use std::ops::Range;
use std::sync::Arc;

use super::hints::Hints;
use super::numbered::{Chapter, Numbered};
use super::rulebook::Rulebook;
use crate::base::{Meter, Result, parallel};
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::design::{Design, Look, Matter};
use crate::text::say;

pub(crate) struct Manuscript {
    pub design: Arc<Design>,
    pub chapters: Vec<Chapter>,
    /// Every puzzle, in order. Its number is its position plus one.
    pub entries: Vec<Numbered>,
    pub rulebook: Rulebook,
    /// Empty in a book without hints.
    pub hints: Vec<Hints>,
    /// Whether its puzzles only stand in for ones that are still to be made.
    pub is_forecast: bool,
}

impl Manuscript {
    pub fn new(
        design: Arc<Design>,
        chapters: Vec<Chapter>,
        puzzles: &[Puzzle],
        meter: &Meter<'_>,
    ) -> Result<Self> {
        let (look, has_hints) = (&design.look, design.matter.hints);
        let made = parallel::numbered(puzzles.len(), &|index| {
            meter.check()?;
            let chapter = chapters.partition_point(|chapter| chapter.span.end <= index);
            let hints = has_hints.then(|| Hints::of(&puzzles[index], &look.strings));
            meter.advance();
            Ok((Numbered::new(look, &puzzles[index], chapter), hints))
        });
        let (entries, hints): (Vec<_>, Vec<_>) = made.into_iter().collect::<Result<_>>()?;
        let rulebook = Rulebook::new(&chapters, &entries, &look.strings);
        let hints = hints.into_iter().flatten().collect();
        Ok(Self { design, chapters, entries, rulebook, hints, is_forecast: false })
    }

    pub fn look(&self) -> &Look {
        &self.design.look
    }

    pub fn matter(&self) -> &Matter {
        &self.design.matter
    }

    pub fn title(&self) -> String {
        self.matter().title.clone().unwrap_or_else(|| say!(self.look().strings, "book.untitled"))
    }

    pub(crate) fn levels(&self, span: Range<usize>) -> impl Iterator<Item = Level> + Clone {
        self.entries[span].iter().filter_map(|entry| entry.puzzle.grade.level)
    }

    /// The copyright notice and the ISBN.
    pub(crate) fn legal(&self) -> impl Iterator<Item = String> {
        let isbn = |isbn: &String| say!(self.look().strings, "book.isbn", isbn);
        self.matter().copyright.clone().into_iter().chain(self.matter().isbn.as_ref().map(isbn))
    }
}
