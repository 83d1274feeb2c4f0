//! The puzzles that must stay out of a book: `avoid`, `skip`, and those replaced by number.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use super::record::Record;
use crate::base::{Code, Diagnostic, Error, Result, parallel};
use crate::puzzle::formats::PuzzleFile;
use crate::puzzle::id_text;
use crate::spec::Spec;

#[derive(Default)]
pub(super) struct Unwanted {
    avoided: HashSet<u64>,
    skipped: HashSet<u64>,
    /// In this build and in earlier ones.
    pub replaced: BTreeSet<u64>,
    /// The ids in `skip` that are known to have matched a puzzle, now or in an earlier build.
    pub matched: BTreeSet<u64>,
    pub warnings: Vec<Diagnostic>,
}

impl Unwanted {
    /// `replace` has numbers of puzzles in `record`.
    pub fn new(spec: &Spec, seed: &str, record: &Record, replace: &[usize]) -> Result<Self> {
        let mut replaced: BTreeSet<u64> = record.replaced.iter().copied().collect();
        replaced.extend(Error::all_or_errors(
            replace.iter().map(|&number| id_of(number, seed, record)),
        )?);
        let (mut avoided, mut warnings) = (HashSet::new(), Vec::new());
        for (path, place) in &spec.avoid {
            let read = PuzzleFile::stream(path, &*spec.files, &mut |entries| {
                avoided.extend(parallel::map(&entries, |entry| entry.clues.fingerprint()));
                ControlFlow::Continue(())
            });
            warnings.extend(read.map_err(|error| error.at(place))?);
        }
        let skipped = spec.skip.iter().map(|skip| skip.0).collect();
        let mut unwanted = Self { avoided, skipped, replaced, matched: BTreeSet::new(), warnings };
        let known = record.skipped.iter().flatten().chain(&record.replaced).copied();
        for id in known.chain(record.puzzles.iter().map(|old| old.id)) {
            unwanted.turns_down(id);
        }
        Ok(unwanted)
    }

    /// Whether the puzzle with `id` must stay out. It notes a match in `skip`.
    pub fn turns_down(&mut self, id: u64) -> bool {
        if self.skipped.contains(&id) {
            self.matched.insert(id);
        }
        self.is_named(id) || self.avoided.contains(&id)
    }

    /// Whether it was singled out, so that another puzzle is to take its place.
    pub fn is_named(&self, id: u64) -> bool {
        self.skipped.contains(&id) || self.replaced.contains(&id)
    }

    pub fn is_all_matched(&self) -> bool {
        self.matched.len() == self.skipped.len()
    }

    /// A warning for each id in `skip` that matches nothing.
    pub fn idle_skips(&self, spec: &Spec) -> Vec<Diagnostic> {
        let idle = spec.skip.iter().filter(|(id, _)| !self.matched.contains(id));
        let warning =
            |id| format!("`skip` has {}, which matches no puzzle of this book", id_text(id));
        idle.map(|(id, place)| Diagnostic::warning(Code::IdleSkip, warning(*id)).at(place))
            .collect()
    }
}

fn id_of(number: usize, seed: &str, record: &Record) -> Result<u64> {
    let count = record.puzzles.len();
    let (fault, remedy) = match number.checked_sub(1).and_then(|index| record.puzzles.get(index)) {
        _ if count == 0 => (
            "there is no record of an earlier build".to_owned(),
            "build the book once, and then replace its puzzles without --fresh",
        ),
        _ if record.seed != seed => (
            "the seed has changed, which replaces them all".to_owned(),
            "keep the seed, or leave out --replace",
        ),
        None => (
            format!("the record has only the numbers 1 to {count}"),
            "use the number that is printed above the puzzle",
        ),
        Some(old) if old.slot.is_none() => (
            "it comes `from` a file".to_owned(),
            "change that file, or leave the puzzle out with `skip`",
        ),
        Some(old) => return Ok(old.id),
    };
    Err(Error::input(Code::CannotReplace, format!("puzzle {number} cannot be replaced: {fault}"))
        .help(remedy))
}
