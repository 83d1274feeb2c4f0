//! The puzzles that must stay out of a book: `avoid`, `skip`, and those replaced by number.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::path::PathBuf;

use super::avoided;
use super::options::BuildOptions;
use super::record::Record;
use crate::base::{Code, Diagnostic, Error, Place, Result, parallel};
use crate::puzzle::formats::PuzzleFile;
use crate::puzzle::{id_text, read_id};
use crate::spec::Spec;

#[derive(Default)]
pub(super) struct Unwanted {
    avoided: HashSet<u64>,
    skipped: HashSet<u64>,
    /// In this build and in earlier ones.
    pub replaced: BTreeSet<u64>,
    /// The ids in `skip` that are known to have matched a puzzle, now or in an earlier build.
    pub matched: BTreeSet<u64>,
    /// These are not picked, though one that the lock or the spec names may stand in many copies.
    pub in_other_copies: HashSet<u64>,
    pub warnings: Vec<Diagnostic>,
}

impl Unwanted {
    pub fn new(spec: &Spec, seed: &str, record: &Record, options: &BuildOptions) -> Result<Self> {
        let mut replaced: BTreeSet<u64> = record.replaced.iter().copied().collect();
        replaced.extend(Error::all_or_errors(
            options.replace.iter().map(|&number| id_of(number, seed, record)),
        )?);
        replaced.extend(Error::all_or_errors(options.replace_ids.iter().map(|id| read_id(id)))?);
        let earlier = options.earlier_volumes.iter().flat_map(|volume| &volume.ids);
        let (mut avoided, mut warnings) = (earlier.copied().collect::<HashSet<u64>>(), Vec::new());
        for (path, place) in files_to_avoid(spec, options, &mut warnings)? {
            let read = PuzzleFile::stream(&path, &*spec.files, &mut |entries| {
                avoided.extend(parallel::map(&entries, |entry| entry.clues.fingerprint()));
                ControlFlow::Continue(())
            });
            warnings.extend(read.map_err(|error| error.at(place))?);
        }
        let skipped = spec.skip.iter().map(|skip| skip.0).collect();
        let mut unwanted = Self { avoided, skipped, replaced, warnings, ..Self::default() };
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

    /// Whether the puzzle with `id` may be picked, or drawn for a slot.
    pub fn admits(&mut self, id: u64) -> bool {
        !self.turns_down(id) && !self.in_other_copies.contains(&id)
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

fn files_to_avoid<'a>(
    spec: &'a Spec,
    options: &BuildOptions,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(PathBuf, &'a Place)>> {
    let (files, mut all) = (&*spec.files, Vec::new());
    let own = options.record_path.as_ref().map(|path| files.canonical(path));
    let is_own = |path: &PathBuf| {
        own.as_ref().is_some_and(|own| {
            avoided::is_own(&files.canonical(path), own, spec.volumes().is_some())
        })
    };
    for (path, place) in &spec.avoid {
        match avoided::matches(path, files).map_err(|error| error.at(place))? {
            None => all.push((path.clone(), place)),
            Some(found) if found.is_empty() => {
                warnings.push(
                    Diagnostic::warning(Code::IdleAvoid, "this matches no record or puzzle file")
                        .at(place),
                );
            }
            Some(found) => {
                all.extend(found.into_iter().filter(|path| !is_own(path)).map(|path| (path, place)))
            }
        }
    }
    Ok(all)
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
