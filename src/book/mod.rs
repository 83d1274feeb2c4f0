//! From a spec to a finished book in memory.

mod export;
mod steps;
mod typeset;

use std::hash::{BuildHasher, RandomState};

use rayon::prelude::*;

pub(crate) use self::export::{ImageFormat, export};
pub use self::steps::Step;
use self::typeset::{Printed, typeset};
use crate::base::{Result, Source};
use crate::layout::Chapter;
use crate::puzzle::{Puzzle, json_line};
use crate::select::record::{self, Record};
use crate::select::{Selection, select};
use crate::spec::{Spec, read_seed};

/// What a build needs besides its spec.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// A seed to use in place of the spec's.
    pub seed: Option<String>,
    /// The record of an earlier build. Its puzzles are kept wherever the spec still asks for them.
    pub record: Option<String>,
}

/// A finished book: its puzzles, its record and its PDF files.
pub struct Book {
    seed: String,
    puzzles: Vec<Puzzle>,
    /// Where each section starts in `puzzles`, and where the last one ends.
    starts: Vec<usize>,
    record: String,
    printed: Printed,
    /// How many of the puzzles came from the earlier record.
    pub(crate) kept: usize,
}

/// Chooses a spec's puzzles, in the book's order, without typesetting them.
pub fn generate(spec: &Spec, options: &BuildOptions) -> Result<Vec<Puzzle>> {
    let record = options.read_record()?;
    let seed = choose_seed(options.seed.as_deref(), spec, record.as_ref())?;
    let selection = select(spec, &seed, record.as_ref(), &|| ())?;
    Ok(selection.chosen.into_iter().map(|chosen| chosen.puzzle).collect())
}

/// Chooses a spec's puzzles and typesets them. Nothing is written to disk.
pub fn build(spec: &Spec, options: &BuildOptions) -> Result<Book> {
    Book::new(spec, options.seed.as_deref(), options.read_record()?.as_ref(), &|| ())
}

impl BuildOptions {
    fn read_record(&self) -> Result<Option<Record>> {
        self.record.as_ref().map(|text| Record::read(&Source::new("record", text))).transpose()
    }
}

fn choose_seed(asked: Option<&str>, spec: &Spec, record: Option<&Record>) -> Result<String> {
    let known = asked.or(spec.seed.as_deref()).or(record.map(|record| record.seed.as_str()));
    known.map_or_else(|| Ok(new_seed()), read_seed)
}

/// Nine digits, from the operating system's randomness.
pub(crate) fn new_seed() -> String {
    const SMALLEST: u64 = 100_000_000;
    (SMALLEST + RandomState::new().hash_one(0) % (9 * SMALLEST)).to_string()
}

impl Book {
    /// `on_puzzle` is called, from any thread, as each puzzle is found.
    pub(crate) fn new(
        spec: &Spec,
        seed: Option<&str>,
        record: Option<&Record>,
        on_puzzle: &(dyn Fn() + Sync),
    ) -> Result<Self> {
        let seed = choose_seed(seed, spec, record)?;
        let Selection { chosen, warnings } = select(spec, &seed, record, on_puzzle)?;
        let kept = chosen.iter().filter(|chosen| chosen.recorded.is_some()).count();
        let (puzzles, origins): (Vec<_>, Vec<_>) =
            chosen.into_iter().map(|chosen| (chosen.puzzle, (chosen.section, chosen.slot))).unzip();

        let starts = (0..=spec.sections.len())
            .map(|index| origins.partition_point(|origin| origin.0 < index));
        let starts: Vec<usize> = starts.collect();
        let chapters = spec.sections.iter().enumerate().map(|(index, section)| Chapter {
            title: section.title.as_deref(),
            per_page: section.per_page,
            puzzles: &puzzles[starts[index]..starts[index + 1]],
            place: &section.place,
        });
        let mut printed = typeset(&spec.design, &chapters.collect::<Vec<_>>())?;
        printed.warnings.splice(..0, warnings);

        let lines = (&puzzles, &origins, &printed.placements).into_par_iter().enumerate();
        let lines = lines.map(|(index, (puzzle, (section, slot), placement))| {
            json_line(&record::Line::new(
                index,
                *section,
                placement,
                slot.as_deref(),
                puzzle.object(),
            ))
        });
        let record =
            record::write(&seed, printed.pages, &spec.sections, &lines.collect::<Vec<_>>());
        Ok(Self { seed, puzzles, starts, record, printed, kept })
    }

    pub(crate) fn section(&self, index: usize) -> &[Puzzle] {
        &self.puzzles[self.starts[index]..self.starts[index + 1]]
    }

    /// The seed that was used: the options', the spec's, the record's or a new one.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The puzzles, in the order in which they are printed.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// The number of pages in [`Self::pdf`].
    pub fn pages(&self) -> usize {
        self.printed.pages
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
        &self.printed.warnings
    }
}

impl std::fmt::Debug for Book {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut book = f.debug_struct("Book");
        book.field("seed", &self.seed).field("pages", &self.pages()).finish_non_exhaustive()
    }
}
