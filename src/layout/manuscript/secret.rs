//! A hidden message, and the puzzles that carry it.

use std::ops::Range;

use super::numbered::Chapter;
use super::whole::Manuscript;
use crate::genres::message::{Message, is_shared};
use crate::text::say;

pub(crate) struct Secret<'a> {
    book: &'a Manuscript,
    pub message: &'a Message,
    pub span: Range<usize>,
}

impl Manuscript {
    /// Stand-ins carry none.
    pub(crate) fn secrets(&self) -> Vec<Secret<'_>> {
        let share = |a: &Chapter, b: &Chapter| is_shared(&a.message, &b.message);
        let secrets = self.chapters.chunk_by(share).filter_map(|chapters| {
            let (message, _) = chapters[0].message.as_deref().filter(|_| !self.is_forecast)?;
            let span = chapters[0].span.start..chapters[chapters.len() - 1].span.end;
            Some(Secret { book: self, message, span })
        });
        secrets.collect()
    }

    /// The message that the puzzle at `index` has a share in.
    pub(crate) fn secret_at(&self, index: usize) -> Option<Secret<'_>> {
        self.chapters[self.entries[index].chapter].message.as_ref()?;
        self.secrets().into_iter().find(|secret| secret.span.contains(&index))
    }
}

impl Secret<'_> {
    /// For each letter, the number of the puzzle that gives it.
    pub fn sources(&self) -> Vec<usize> {
        let letters = |index: usize| {
            let part = self.book.entries[index].puzzle.labels.theme.message.as_ref();
            std::iter::repeat_n(index + 1, part.map_or(0, |part| part.text.chars().count()))
        };
        self.span.clone().flat_map(letters).collect()
    }

    /// How to read it, in each of its genres.
    pub fn rule(&self) -> String {
        let (strings, mut rules) = (&self.book.look().strings, Vec::new());
        for entry in &self.book.entries[self.span.clone()] {
            let rule = entry.puzzle.clues.message_rule(strings);
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        rules.push(say!(strings, "message.collect"));
        rules.join(" ")
    }

    /// What the solutions say before it.
    pub fn answer_label(&self) -> String {
        let look = self.book.look();
        say!(look.strings, "message.answer", puzzles = look.puzzle_numbers(&self.span))
    }
}
