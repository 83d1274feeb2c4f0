//! Judging a setter's puzzles: how many solutions, and how hard.

mod json;
mod stated;
mod step;
mod suggestion;
mod text;

use self::stated::Stated;
pub(crate) use self::step::StepObject;
use crate::base::{Code, Error, Result, Source, parallel};
use crate::puzzle::Repeats;
use crate::puzzle::{Entry, Original, Puzzle, formats};
use crate::solve::{Budget, Grade, Proof, Solution};
use crate::text::Locale;

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// None.
    None,
    /// The search ran out of budget before it could tell.
    Undecided,
}

/// What [`check`] found out about one puzzle.
pub struct Report {
    finding: Finding,
    duplicate_of: Option<Original>,
    stated: Stated,
    language: Locale,
}

enum Finding {
    Unique(Puzzle),
    Multiple(Entry, Solution, Solution),
    None(Entry),
    Undecided(Entry),
}

/// Counts the solutions of each puzzle in the text of a puzzle file, and grades the unique ones.
///
/// ```
/// use puzzlebook::{Verdict, check};
///
/// let reports = check("{genre: linesweeper, rows: ['...', '.8.', '...']}")?;
/// assert_eq!(reports[0].verdict(), Verdict::Unique);
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub fn check(puzzle_file: &str) -> Result<Vec<Report>> {
    let (mut entries, mut repeats) = (Vec::new(), Repeats::default());
    let source = Source::new("puzzles", puzzle_file);
    formats::read_whole(
        &source,
        None,
        &mut Vec::new(),
        &mut formats::gather(&mut entries, usize::MAX),
    )?;
    (1..).zip(&mut entries).for_each(|(number, entry)| repeats.mark(entry, number));
    Ok(parallel::map(&entries, Entry::check))
}

impl Entry {
    /// Counts the puzzle's solutions, and grades it if it has just one.
    pub fn check(&self) -> Report {
        Report::with_grade(self.clone(), None)
    }
}

impl Report {
    /// Proves the puzzle afresh, but keeps a grade that a record holds.
    pub(crate) fn with_grade(entry: Entry, recorded: Option<Grade>) -> Self {
        let duplicate_of = entry.duplicate_of.clone();
        let stated = Stated::of(&entry);
        let finding = match entry.clues.prove(&mut Budget::THOROUGH.clone()) {
            Proof::Unique(solution) => {
                Finding::Unique(Puzzle::new(entry.clues, solution, recorded, entry.labels))
            }
            Proof::Multiple(first, second) => match stated.solution.clone() {
                Some(own) if own == first => Finding::Multiple(entry, own, second),
                Some(own) => Finding::Multiple(entry, own, first),
                None => Finding::Multiple(entry, first, second),
            },
            Proof::None => Finding::None(entry),
            Proof::Undecided => Finding::Undecided(entry),
        };
        Self { finding, duplicate_of, stated, language: Locale::default() }
    }

    /// The same report, with its steps in `language`. The verdict stays in English.
    #[must_use]
    pub fn in_language(self, language: Locale) -> Self {
        Self { language, ..self }
    }

    /// How many solutions the puzzle has.
    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Unique(_) => Verdict::Unique,
            Finding::Multiple(..) => Verdict::Multiple,
            Finding::None(_) => Verdict::None,
            Finding::Undecided(_) => Verdict::Undecided,
        }
    }

    /// The graded puzzle, if it is unique.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.finding {
            Finding::Unique(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// The puzzle, or an error that says why it cannot be printed.
    pub fn into_puzzle(self) -> Result<Puzzle> {
        let (entry, fault) = match self.finding {
            Finding::Unique(puzzle) => return Ok(puzzle),
            Finding::Multiple(entry, ..) => (entry, "has more than one solution"),
            Finding::None(entry) => (entry, "has no solution"),
            Finding::Undecided(entry) => (entry, "could not be proved unique within the budget"),
        };
        let file = entry.place.source().name();
        Err(Error::unmet(Code::NotUnique, format!("this puzzle {fault}"))
            .help(format!("`puzzlebook check {file}` shows more"))
            .at(&entry.place))
    }
}

impl std::fmt::Debug for Report {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Report").field(&self.verdict()).finish()
    }
}
