//! Chooses a book's puzzles: a setter's own, those that the lock keeps, and new ones.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use rayon::prelude::*;

use super::picker::{self, Picker};
use super::record::{self, Record, Recorded};
use super::slots::{self, Ordinals, Slot};
use crate::base::{Code, Diagnostic, Error, Meter, Result};
use crate::puzzle::check::Report;
use crate::puzzle::formats::PuzzleFile;
use crate::puzzle::{Entry, Puzzle};
use crate::spec::{Content, Order, Spec};

#[derive(Clone)]
pub(super) struct Chosen {
    pub puzzle: Puzzle,
    pub section: usize,
    pub slot: Option<String>,
    /// Its position in the record, if it was there.
    pub recorded: Option<usize>,
}

pub(super) struct Choice {
    /// In the book's order.
    pub chosen: Vec<Chosen>,
    pub warnings: Vec<Diagnostic>,
}

pub(super) fn choose(
    spec: &Spec,
    seed: &str,
    record: Option<&Record>,
    meter: &Meter<'_>,
) -> Result<Choice> {
    let names: Vec<String> =
        (0..spec.sections.len()).map(|index| section_name(spec, index)).collect();
    let slots = plan(spec, &names, seed)?;
    let mut taken = unwanted_ids(spec)?;
    let recorded = record.map_or(&[][..], |record| &record.puzzles);
    let mut selection = given(spec, &names, recorded, &mut taken, meter)?;

    let lock = if record.is_some_and(|record| record.seed == seed) { recorded } else { &[] };
    let kept = keep(&slots, lock, &mut taken, meter)?;
    let mut picker = Picker::new(seed, taken, meter);
    let mut open = Vec::new();
    for ((_, slot), kept) in slots.iter().zip(&kept) {
        match kept {
            Some((_, puzzle)) => picker.keep(slot, puzzle.id),
            None => open.push(slot.clone()),
        }
    }
    let mut new = Vec::new();
    picker.fill(&mut open.into_iter(), &mut |picked| {
        new.extend(picked.into_iter().map(|(_, puzzle)| puzzle));
        ControlFlow::Continue(())
    })?;

    let mut new = new.into_iter();
    for ((section, slot), kept) in slots.iter().zip(kept) {
        let (recorded, puzzle) = kept.unzip();
        let chosen =
            |puzzle| Chosen { puzzle, section: *section, slot: Some(slot.key()), recorded };
        let puzzle = puzzle.or_else(|| new.next());
        selection.warnings.extend(puzzle.iter().filter_map(|puzzle| slot.job.shortfall(puzzle)));
        selection.chosen.extend(puzzle.map(chosen));
    }
    selection.chosen.sort_by_key(|chosen| chosen.section);
    for section in selection.chosen.chunk_by_mut(|a, b| a.section == b.section) {
        if spec.sections[section[0].section].order == Order::Difficulty {
            sort_by_difficulty(section, record);
        }
    }
    Ok(selection)
}

fn section_name(spec: &Spec, index: usize) -> String {
    match &spec.sections[index].title {
        Some(title) => format!("section {} (“{title}”)", index + 1),
        None => format!("section {}", index + 1),
    }
}

/// Every slot of the book, with its section.
fn plan<'a>(spec: &'a Spec, names: &'a [String], seed: &str) -> Result<Vec<(usize, Slot<'a>)>> {
    let (mut slots, mut errors, mut ordinals) = (Vec::new(), Vec::new(), Ordinals::default());
    for (index, section) in spec.sections.iter().enumerate() {
        if let Content::Generated(recipe) = &section.content {
            match slots::jobs(recipe, Some(&names[index]), seed) {
                Ok(jobs) => slots.extend(jobs.map(|job| (index, ordinals.slot(job)))),
                Err(error) => errors.push(error),
            }
        }
    }
    Error::together(errors).map(|()| slots)
}

fn unwanted_ids(spec: &Spec) -> Result<HashSet<u64>> {
    let mut ids: HashSet<u64> = spec.skip.iter().copied().collect();
    for (path, place) in &spec.avoid {
        let entries =
            PuzzleFile::read(path, &*spec.files).map_err(|error| error.at(place))?.entries;
        ids.extend(entries.iter().map(|entry| entry.clues.fingerprint()));
    }
    Ok(ids)
}

/// Checks and grades the puzzles of the `from` sections, and adds their ids to `taken`.
fn given(
    spec: &Spec,
    names: &[String],
    recorded: &[Recorded],
    taken: &mut HashSet<u64>,
    meter: &Meter<'_>,
) -> Result<Choice> {
    let (mut wanted, mut warnings, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    let mut firsts: HashMap<u64, &Entry> = HashMap::new();
    for (index, section) in spec.sections.iter().enumerate() {
        let Content::Given(entries) = &section.content else { continue };
        let before = wanted.len();
        for entry in entries {
            let id = entry.clues.fingerprint();
            if taken.contains(&id) {
                let message =
                    format!("the puzzle at {} is left out by `skip` or `avoid`", entry.place);
                warnings.push(Diagnostic::warning(Code::LeftOut, message).at(&entry.place));
            } else if let Some(first) = firsts.insert(id, entry) {
                let message = format!("this puzzle is the same as the one at {}", first.place);
                let help = "remove one: a book holds no puzzle twice, even turned or reflected";
                errors
                    .push(Error::unmet(Code::RepeatedPuzzle, message).help(help).at(&entry.place));
            } else {
                wanted.push((index, id, entry));
            }
        }
        if wanted.len() == before && errors.is_empty() {
            errors.push(
                Error::unmet(
                    Code::EmptySection,
                    "`skip` and `avoid` leave this section no puzzles",
                )
                .at(&section.place),
            );
        }
    }
    taken.extend(firsts.keys());

    let own = recorded.iter().enumerate().filter(|(_, old)| old.slot.is_none());
    let positions: HashMap<u64, usize> = own.map(|(position, old)| (old.id, position)).collect();
    let checked = wanted.par_iter().map(|&(section, id, entry)| {
        meter.check()?;
        let position = positions.get(&id).copied();
        let grade = position.map(|position| recorded[position].grade.clone());
        let puzzle = Report::with_grade(entry.clone(), grade).into_puzzle();
        meter.advance();
        let puzzle = puzzle.map_err(|error| error.within(&names[section]))?;
        Ok(Chosen { puzzle, section, slot: None, recorded: position })
    });
    let mut chosen = Vec::new();
    for (result, (_, _, entry)) in checked.collect::<Vec<Result<Chosen>>>().into_iter().zip(&wanted)
    {
        if result.as_ref().is_ok_and(|chosen| chosen.puzzle.level().is_none()) {
            let message =
                format!("the puzzle at {} needs guessing, and is labelled so", entry.place);
            warnings.push(Diagnostic::warning(Code::NeedsGuessing, message).at(&entry.place));
        }
        result.map_or_else(|error| errors.push(error), |one| chosen.push(one));
    }
    Error::together(errors).map(|()| Choice { chosen, warnings })
}

/// For each slot, the puzzle that the lock holds for it, proved again, with its position there.
fn keep(
    slots: &[(usize, Slot<'_>)],
    lock: &[Recorded],
    taken: &mut HashSet<u64>,
    meter: &Meter<'_>,
) -> Result<Vec<Option<(usize, Puzzle)>>> {
    let keyed = lock
        .iter()
        .enumerate()
        .filter_map(|(position, old)| Some((old.slot.as_deref()?, position)));
    let positions: HashMap<&str, usize> = keyed.collect();
    let held = slots.iter().map(|(_, slot)| {
        let position = *positions.get(slot.key().as_str())?;
        taken.insert(lock[position].id).then_some((position, slot))
    });
    let held: Vec<Option<(usize, &Slot<'_>)>> = held.collect();
    let proved = held.into_par_iter().map(|held| {
        let Some((position, slot)) = held else { return Ok(None) };
        meter.check()?;
        let Recorded { entry, solution, grade, .. } = &lock[position];
        let mut puzzle = Report::with_grade(entry.clone(), Some(grade.clone())).into_puzzle()?;
        if puzzle.solution != *solution {
            return Err(Error::input(Code::BadRecord, "this puzzle's recorded solution is wrong")
                .at(&entry.place));
        }
        if puzzle.genre() != slot.job.request.genre.name {
            return Err(Error::input(Code::BadRecord, "this puzzle's `slot` is of another genre")
                .at(&entry.place));
        }
        picker::label(&mut puzzle, &slot.job.request);
        meter.advance();
        Ok(Some((position, puzzle)))
    });
    let proved: Vec<_> = proved.collect();
    meter.check()?;
    proved.into_iter().collect::<Result<_>>().map_err(record::refused)
}

/// Sorts by level and score. Puzzles that the record already had in one such section keep their
/// order among themselves, whatever a later release would make of them.
fn sort_by_difficulty(section: &mut [Chosen], record: Option<&Record>) {
    section.sort_by_key(|chosen| {
        let grade = &chosen.puzzle.grade;
        (grade.level.is_none(), grade.level, grade.score)
    });
    let Some(record) = record else { return };
    let is_kept = |chosen: &Chosen| chosen.recorded.is_some();
    let mut kept: Vec<Chosen> = section.iter().filter(|chosen| is_kept(chosen)).cloned().collect();
    let home = |chosen: &Chosen| chosen.recorded.map(|position| record.puzzles[position].section);
    let Some(first_home) = kept.first().and_then(home) else { return };
    let were_sorted_together = record.orders.get(first_home) == Some(&Order::Difficulty)
        && kept.iter().all(|chosen| home(chosen) == Some(first_home));
    if were_sorted_together {
        kept.sort_by_key(|chosen| chosen.recorded);
        for (place, chosen) in section.iter_mut().filter(|chosen| is_kept(chosen)).zip(kept) {
            *place = chosen;
        }
    }
}
