//! All that a book says, before it has pages. It is made once, however often pages are planned.

use std::ops::Range;
use std::sync::Arc;

use super::hints::Hints;
use super::numbered::{Chapter, Numbered};
use super::rulebook::Rulebook;
use super::solve::Solve;
use crate::base::{Meter, Result, parallel};
use crate::layout::figure::Figure;
use crate::puzzle::Puzzle;
use crate::solve::Level;
use crate::spec::Recipient;
use crate::spec::design::{Design, Look, Matter};
use crate::text::say;

pub(crate) struct Manuscript {
    pub design: Arc<Design>,
    /// The design's, with the recipient's name in it.
    pub matter: Matter,
    /// In a class set, whom it is for.
    pub recipient: Option<Recipient>,
    pub chapters: Vec<Chapter>,
    /// Every puzzle, in order. Its number is its position plus one.
    pub entries: Vec<Numbered>,
    pub rulebook: Rulebook,
    /// Empty in a book without hints.
    pub hints: Vec<Hints>,
    /// For each puzzle, the key steps of its solution, if those are printed.
    pub worked: Vec<Vec<Arc<Figure>>>,
    /// For each chapter; empty without a lesson.
    pub lessons: Vec<Vec<Arc<Figure>>>,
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
            let hints = has_hints.then(|| Hints::of(&puzzles[index], look));
            let worked = design
                .matter
                .is_worked
                .then(|| Solve::new(look, &puzzles[index].clues).key_steps());
            meter.advance();
            Ok((Numbered::new(look, &puzzles[index], chapter), hints, worked))
        });
        let (entries, hints, worked): (Vec<_>, Vec<_>, Vec<_>) =
            made.into_iter().collect::<Result<_>>()?;
        let rulebook = Rulebook::new(&chapters, &entries, look);
        let lessons = parallel::map(&chapters, |chapter| match &chapter.lesson {
            Some((technique, example)) => Solve::new(look, &example.clues).lesson(technique),
            None => Vec::new(),
        });
        let worked = worked.into_iter().flatten().collect();
        let hints = hints.into_iter().flatten().collect();
        Ok(Self {
            matter: design.matter.clone(),
            recipient: None,
            design,
            chapters,
            entries,
            rulebook,
            hints,
            worked,
            lessons,
            is_forecast: false,
        })
    }

    pub fn look(&self) -> &Look {
        &self.design.look
    }

    /// Hints name cells. But beside numbers that lead the lines, names would be taken for clues.
    pub fn names_lines_of(&self, entry: usize) -> bool {
        !self.hints.is_empty() && self.entries[entry].puzzle.clues.lead().column == 0
    }

    pub fn matter(&self) -> &Matter {
        &self.matter
    }

    pub fn recipient(&self) -> Option<&Recipient> {
        self.recipient.as_ref()
    }

    /// Makes it one copy of a class set, if there is a `recipient`.
    pub fn address_to(&mut self, recipient: Option<&Recipient>) {
        if let Some(recipient) = recipient {
            self.matter = self.matter.for_copy(&recipient.name);
            self.recipient = Some(recipient.clone());
        }
    }

    /// What says whose copy it is: "Anna · Red table", or "Copy 3".
    pub fn owner(&self) -> Option<String> {
        let (recipient, strings) = (self.recipient()?, &self.look().strings);
        Some(match recipient.number {
            Some(number) => say!(strings, "copies.numbered", number),
            None => {
                strings.joined([recipient.label.clone()].into_iter().chain(recipient.group.clone()))
            }
        })
    }

    pub(crate) fn shows_level(&self, index: usize) -> bool {
        !self.chapters[self.entries[index].chapter].arrangement.hides_levels
    }

    /// Empty where levels are hidden.
    pub(crate) fn level_name(&self, index: usize) -> String {
        let level = self.shows_level(index).then(|| self.entries[index].puzzle.grade.level);
        level.map(|level| self.look().level_name(level)).unwrap_or_default()
    }

    pub fn title(&self) -> String {
        self.matter().title.clone().unwrap_or_else(|| say!(self.look().strings, "book.untitled"))
    }

    /// "Volume 2", unless `texts` give the number already.
    pub fn volume_line<'t>(&self, texts: impl IntoIterator<Item = &'t String>) -> Option<String> {
        let number = self.matter().volume?;
        let has_it = |text: &String| {
            text.split(|c: char| !c.is_alphanumeric()).any(|word| word.parse() == Ok(number))
        };
        (!texts.into_iter().any(has_it)).then(|| say!(self.look().strings, "book.volume", number))
    }

    /// Those that are shown.
    pub(crate) fn levels(&self, span: Range<usize>) -> impl Iterator<Item = Level> + Clone {
        let shown = span.filter(|&index| self.shows_level(index));
        shown.filter_map(|index| self.entries[index].puzzle.grade.level)
    }

    /// The copyright notice and the ISBN.
    pub(crate) fn legal(&self) -> impl Iterator<Item = String> {
        let isbn = |isbn: &String| say!(self.look().strings, "book.isbn", isbn);
        self.matter().copyright.clone().into_iter().chain(self.matter().isbn.as_ref().map(isbn))
    }
}

/// Whether `text` has `name` as whole words: "Puzzle Book" does not name Bo.
pub(crate) fn mentions(text: &str, name: &str) -> bool {
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + name.len()..].starts_with(char::is_alphanumeric)
    })
}
