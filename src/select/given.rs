//! A setter's own puzzles: checked, graded, and each in the book once.

use std::collections::HashMap;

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
    for (index, section) in sections.iter().enumerate() {
        let Content::Given(entries) = &section.content else { continue };
        let before = wanted.len();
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

    let own = record.puzzles.iter().enumerate().filter(|(_, old)| old.slot.is_none());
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

pub(super) fn repeated(entry: &Entry, other: &str) -> Error {
    Error::unmet(Code::RepeatedPuzzle, format!("this puzzle is the same as {other}"))
        .help("remove one: a book holds no puzzle twice, even turned or reflected")
        .at(&entry.place)
}
