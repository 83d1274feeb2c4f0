//! A setter's own puzzles: checked, graded, and each in the book once.

use std::collections::{HashMap, HashSet};

use super::record::Record;
use super::unwanted::Unwanted;
use crate::base::{Code, Diagnostic, Error, Meter, Result, parallel};
use crate::puzzle::check::Report;
use crate::puzzle::{Entry, Puzzle};
use crate::spec::{Content, Section};

pub(super) struct Given<'a> {
    pub section: usize,
    pub entry: &'a Entry,
    pub puzzle: Puzzle,
    /// Its position in the record, which then has its grade.
    pub recorded: Option<usize>,
}

pub(super) fn check<'a>(
    sections: &'a [Section],
    record: &Record,
    unwanted: &mut Unwanted,
    warnings: &mut Vec<Diagnostic>,
    meter: &Meter<'_>,
) -> Result<Vec<Given<'a>>> {
    let (mut wanted, mut errors) = (Vec::new(), Vec::new());
    let mut firsts: HashMap<u64, &Entry> = HashMap::new();
    let own = record.puzzles.iter().enumerate().filter(|(_, old)| old.slot.is_none());
    let levels = own.clone().map(|(_, old)| (old.id, old.grade.level)).collect();
    let named = taken_whole(sections);
    for (index, section) in sections.iter().enumerate() {
        let Content::Given(entries) = &section.content else { continue };
        let before = wanted.len();
        // What the spec picked is picked again, now that it is known what to leave out and keep.
        let entries = match entries.first().and_then(|first| first.picked_from.as_ref()) {
            Some(collection) => {
                let is_free = &mut |id| {
                    !firsts.contains_key(&id) && !named.contains(&id) && unwanted.admits(id)
                };
                collection.pick(&levels, is_free).map_err(|error| error.at(&section.place))?
            }
            None => entries.iter().collect(),
        };
        for entry in entries {
            let id = entry.clues.fingerprint();
            if unwanted.turns_down(id) {
                let message =
                    format!("the puzzle at {} is left out by `skip` or `avoid`", entry.place);
                warnings.push(Diagnostic::warning(Code::LeftOut, message).at(&entry.place));
            } else if let Some(first) = firsts.insert(id, entry) {
                errors.push(repeated(entry, &format!("the one at {}", first.place)));
            } else {
                wanted.push((index, id, entry));
            }
        }
        if wanted.len() == before && errors.is_empty() {
            let message = "`skip`, `avoid` and earlier volumes leave this section no puzzles";
            errors.push(Error::unmet(Code::EmptySection, message).at(&section.place));
        }
    }

    let positions: HashMap<u64, usize> = own.map(|(position, old)| (old.id, position)).collect();
    let checked = parallel::map(&wanted, |&(section, id, entry)| {
        meter.check()?;
        let recorded = positions.get(&id).copied();
        let grade = recorded.map(|position| record.puzzles[position].grade.clone());
        let puzzle = Report::with_grade(entry.clone(), grade).into_puzzle();
        meter.advance();
        let puzzle = puzzle.map_err(|error| error.within(&sections[section].name(section)))?;
        Ok(Given { section, entry, puzzle, recorded })
    });
    let given = Error::all_or_errors(errors.into_iter().map(Err).chain(checked))?;
    for Given { entry, .. } in given.iter().filter(|given| given.puzzle.level().is_none()) {
        let message = format!("the puzzle at {} needs guessing, and is labelled so", entry.place);
        warnings.push(Diagnostic::warning(Code::NeedsGuessing, message).at(&entry.place));
    }
    Ok(given)
}

/// The ids of the puzzles in sections that take all of their files.
fn taken_whole(sections: &[Section]) -> HashSet<u64> {
    let given = sections.iter().flat_map(|section| match &section.content {
        Content::Given(entries) => &entries[..],
        Content::Generated(_) => &[],
    });
    given
        .filter(|entry| entry.picked_from.is_none())
        .map(|entry| entry.clues.fingerprint())
        .collect()
}

pub(super) fn repeated(entry: &Entry, other: &str) -> Error {
    Error::unmet(Code::RepeatedPuzzle, format!("this puzzle is the same as {other}"))
        .help("remove one: a book holds no puzzle twice, even turned or reflected")
        .at(&entry.place)
}
