//! A finished book in memory.

use super::typeset::Printed;
use crate::base::Diagnostic;
use crate::puzzle::Puzzle;
use crate::select::Selection;

/// A finished book: its puzzles, its record and its PDF files.
pub struct Book {
    selection: Selection,
    pages: usize,
    printed: Printed,
    record: String,
    warnings: Vec<Diagnostic>,
    messages: Vec<String>,
}

impl Book {
    pub(super) fn new(
        selection: Selection,
        pages: usize,
        printed: Printed,
        record: String,
        warnings: Vec<Diagnostic>,
    ) -> Self {
        let messages = warnings.iter().map(|warning| warning.message().to_owned()).collect();
        Self { selection, pages, printed, record, warnings, messages }
    }

    /// The seed that was used: the options', the spec's, the record's or a new one.
    pub fn seed(&self) -> &str {
        self.selection.seed()
    }

    /// The puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[Puzzle] {
        self.selection.puzzles()
    }

    /// The number of pages in [`Self::pdf`].
    pub fn pages(&self) -> usize {
        self.pages
    }

    /// The record, as JSON. Store it to reprint the same puzzles with any later release.
    pub fn record(&self) -> &str {
        &self.record
    }

    /// The book.
    pub fn pdf(&self) -> &[u8] {
        &self.printed.interior
    }

    /// The solutions, with `solutions: separate`.
    pub fn solutions_pdf(&self) -> Option<&[u8]> {
        self.printed.solutions.as_deref()
    }

    /// The book imposed for folding, with `booklet: true`.
    pub fn booklet_pdf(&self) -> Option<&[u8]> {
        self.printed.booklet.as_deref()
    }

    /// The wrap-around cover, with `cover`.
    pub fn cover_pdf(&self) -> Option<&[u8]> {
        self.printed.cover.as_deref()
    }

    /// What the author should know before printing.
    pub fn warnings(&self) -> &[String] {
        &self.messages
    }

    /// The same warnings as data, each with its code, place and remedy.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut book = f.debug_struct("Book");
        book.field("seed", &self.seed()).field("pages", &self.pages()).finish_non_exhaustive()
    }
}
