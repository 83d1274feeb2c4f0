//! The copies of a class set. Each is chosen as a book is, with a seed and a lock of its own, so
//! that a change to the list changes no one else's puzzles.

use std::collections::{HashMap, VecDeque};

use super::choose::{Choice, choose};
use super::memory::Memory;
use super::record::{Record, Recorded};
use super::unwanted::Unwanted;
use crate::base::{Code, Diagnostic, Meter, Result};
use crate::spec::{Edition, Recipient};

/// The choice for each of `editions`, in order.
pub(super) fn choose_all(
    editions: &[Edition],
    seed: &str,
    record: &Record,
    unwanted: &mut Unwanted,
    memory: &Memory,
    meter: &Meter<'_>,
) -> Result<Vec<Choice>> {
    let recipients = Vec::from_iter(editions.iter().filter_map(|it| it.recipient.as_ref()));
    if recipients.is_empty() {
        return Ok(vec![choose(&editions[0].sections, seed, record, unwanted, memory, meter)?]);
    }
    let locks = locks(&recipients, record);
    let is_locked = record.seed == seed;
    let held = locks.iter().filter(|_| is_locked).flat_map(|lock| &lock.puzzles);
    unwanted.in_other_copies.extend(held.map(|old| old.id));
    // Where two draw one puzzle, their places in the list do not decide who gets it.
    let mut order = Vec::from_iter(0..editions.len());
    order.sort_by_key(|&index| (recipients[index].number, &recipients[index].key));
    let (mut choices, mut has_shared) = (Vec::new(), false);
    for index in order {
        let (edition, lock, seed) =
            (&editions[index], &locks[index], own_seed(seed, recipients[index]));
        lock.puzzles.iter().for_each(|old| _ = unwanted.in_other_copies.remove(&old.id));
        let mut choice = choose(&edition.sections, &seed, lock, unwanted, memory, meter);
        // The smallest grids have fewer different puzzles than a class needs.
        if choice.is_err() && !unwanted.in_other_copies.is_empty() {
            let others = std::mem::take(&mut unwanted.in_other_copies);
            choice = choose(&edition.sections, &seed, lock, unwanted, memory, meter);
            unwanted.in_other_copies = others;
            if let Some(choice) = choice.as_mut().ok().filter(|_| !has_shared) {
                let message = "there are too few different puzzles of this kind, so some copies have \
                               the same ones, though perhaps turned or with other digits";
                let warning = Diagnostic::warning(Code::SharedPuzzles, message);
                choice.warnings.push(warning.at(&recipients[index].place));
                has_shared = true;
            }
        }
        let choice = choice.map_err(|error| edition.blame(error))?;
        unwanted.in_other_copies.extend(choice.chosen.iter().map(|one| one.puzzle.id));
        choices.push((index, choice));
    }
    choices.sort_by_key(|choice| choice.0);
    Ok(choices.into_iter().map(|choice| choice.1).collect())
}

pub(super) fn own_seed(seed: &str, recipient: &Recipient) -> String {
    format!("{seed}\ncopy {}", recipient.key)
}

/// Each recipient's part of `record`. One who has changed group or level is known by name.
fn locks(recipients: &[&Recipient], record: &Record) -> Vec<Record> {
    let mut homes = vec![None; recipients.len()];
    let known_by: [fn(&str) -> &str; 2] = [|key| key, Recipient::name_in];
    for known_by in known_by {
        let mut free: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (at, copy) in record.copies.iter().enumerate().filter(|it| !homes.contains(&Some(it.0)))
        {
            free.entry(known_by(&copy.key)).or_default().push_back(at);
        }
        for (home, recipient) in homes.iter_mut().zip(recipients).filter(|it| it.0.is_none()) {
            *home = free.get_mut(known_by(&recipient.key)).and_then(VecDeque::pop_front);
        }
    }
    let mut by_label: HashMap<&str, Vec<Recorded>> = HashMap::new();
    for old in &record.puzzles {
        by_label.entry(old.copy.as_deref().unwrap_or_default()).or_default().push(old.clone());
    }
    let lock = |(home, recipient): (Option<usize>, &&Recipient)| {
        let copy = home.map(|at| &record.copies[at]);
        let lock = Record {
            seed: own_seed(&record.seed, recipient),
            sections: copy.and_then(|it| it.sections.as_ref()).unwrap_or(&record.sections).clone(),
            skipped: record.skipped.as_ref().map(|_| Vec::new()),
            puzzles: copy.and_then(|it| by_label.remove(it.label.as_str())).unwrap_or_default(),
            ..Record::default()
        };
        lock.with_all_sections()
    };
    homes.into_iter().zip(recipients).map(lock).collect()
}

/// Each copy prints its numbers from 1, while `--replace` takes the record's: so say what it did.
pub(super) fn replacements(numbers: &[usize], record: &Record) -> Vec<Diagnostic> {
    let note = |&number: &usize| {
        let up_to = record.puzzles.get(..number)?;
        let copy = up_to.last()?.copy.as_ref()?;
        let printed = up_to.iter().filter(|old| old.copy.as_ref() == Some(copy)).count();
        let message = format!(
            "number {number} of the record, now replaced, is puzzle {printed} of copy {copy}"
        );
        Some(Diagnostic::warning(Code::ReplacedInCopy, message))
    };
    numbers.iter().filter_map(note).collect()
}
