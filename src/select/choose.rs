//! Chooses a book's puzzles: a setter's own, those that the lock keeps, and new ones.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::given::{self, Given};
use super::lock::{Claim, Lock};
use super::memory::{Made, Memory};
use super::picker::{self, Picked, Picker};
use super::record::{self, Record, Recorded};
use super::slots::Slot;
use super::unwanted::Unwanted;
use crate::base::{Code, Diagnostic, Error, Meter, Result, parallel};
use crate::genres::themes::Part;
use crate::puzzle::check::Report;
use crate::puzzle::{Object, Puzzle, json_line};
use crate::solve::Score;
use crate::spec::{Content, Order, Section};

#[derive(Clone)]
pub(super) struct Chosen {
    pub puzzle: Puzzle,
    pub section: usize,
    pub slot: Option<String>,
    pub is_kept: bool,
    /// The position in the record of this puzzle, or of the one that it replaces, if that was in
    /// this section.
    held: Option<usize>,
    /// Its score, or that of the puzzle that it replaces.
    rank: Score,
    theme: usize,
}

pub(super) struct Choice {
    /// In the book's order.
    pub chosen: Vec<Chosen>,
    pub warnings: Vec<Diagnostic>,
}

pub(super) fn choose(
    sections: &[Section],
    seed: &str,
    record: &Record,
    unwanted: &mut Unwanted,
    memory: &Memory,
    meter: &Meter<'_>,
) -> Result<Choice> {
    let mut lock = Lock::new(sections, seed, record, meter)?;
    let mut warnings = std::mem::take(&mut lock.warnings);
    let given = given::check(sections, record, unwanted, &mut warnings, meter)?;
    let kept = keep(&lock, record, &given, unwanted, memory, meter)?;

    let mut picker = Picker::new(seed, unwanted, meter).with_memory(memory);
    given.iter().for_each(|given| picker.take(given.puzzle.id));
    let (mut open, mut filled) = (Vec::new(), Vec::new());
    for (Claim { slot, .. }, kept) in lock.claims.iter().zip(&kept) {
        match kept {
            Some(puzzle) => {
                picker.keep(slot, puzzle.id);
                filled.push(slot);
            }
            None => open.push(slot.clone()),
        }
    }
    let present = kept.iter().flatten().chain(given.iter().map(|given| &given.puzzle));
    let named = open.iter().filter_map(|slot| Some(&slot.job.request.picture.as_ref()?.name));
    let pictures = present.filter_map(|puzzle| puzzle.labels.theme.picture.as_ref()).chain(named);
    pictures.for_each(|picture| picker.gallery.show(picture));
    let mut new = Vec::new();
    picker.fill(&mut open.into_iter(), &mut |picked, passed_over| {
        new.extend(picked);
        warnings.extend(passed_over);
        ControlFlow::Continue(())
    })?;
    // A record that does not list what `skip` has matched may still owe its puzzles to it.
    if record.skipped.is_none() {
        picker.retrace(&filled)?;
    }

    let held = |section, recorded: Option<usize>| recorded.filter(|&at| lock.is_home(section, at));
    let mut chosen = Vec::new();
    for Given { section, puzzle, recorded, .. } in given {
        let (is_kept, held, rank) =
            (recorded.is_some(), held(section, recorded), puzzle.grade.score);
        chosen.push(Chosen { puzzle, section, slot: None, is_kept, held, rank, theme: 0 });
    }
    let mut new = new.into_iter();
    for (Claim { section, slot, recorded }, kept) in lock.claims.iter().zip(kept) {
        let is_kept = kept.is_some();
        let kept =
            kept.map(|puzzle| Picked { slot: slot.clone(), rank: puzzle.grade.score, puzzle });
        let Some(Picked { slot, puzzle, rank }) = kept.or_else(|| new.next()) else { continue };
        warnings.extend(slot.job.shortfall(&puzzle));
        let (section, held, theme) = (*section, held(*section, *recorded), slot.job.theme);
        chosen.push(Chosen { puzzle, section, slot: Some(slot.key()), is_kept, held, rank, theme });
    }
    sort(&mut chosen, sections, &lock);
    Ok(Choice { chosen, warnings })
}

/// For each slot, the puzzle that the lock holds for it, proved again.
fn keep(
    lock: &Lock<'_>,
    record: &Record,
    given: &[Given<'_>],
    unwanted: &mut Unwanted,
    memory: &Memory,
    meter: &Meter<'_>,
) -> Result<Vec<Option<Puzzle>>> {
    let mut owners: HashMap<u64, Option<&Given<'_>>> =
        given.iter().map(|given| (given.puzzle.id, Some(given))).collect();
    let mut held = Vec::new();
    for Claim { section, slot, recorded } in &lock.claims {
        let wanted = recorded.filter(|&position| !unwanted.turns_down(record.puzzles[position].id));
        held.push(
            match wanted
                .map(|position| (position, owners.insert(record.puzzles[position].id, None)))
            {
                Some((position, None)) => Some((slot, &record.puzzles[position])),
                Some((position, Some(Some(given)))) if lock.is_home(*section, position) => {
                    let other = format!("number {} of the book, which was generated", position + 1);
                    return Err(given::repeated(given.entry, &other));
                }
                _ => None,
            },
        );
    }
    let proved = parallel::map(&held, |held| {
        meter.check()?;
        held.map(|(slot, old)| prove(slot, old, memory).inspect(|_| meter.advance())).transpose()
    });
    meter.check()?;
    proved.into_iter().collect::<Result<_>>().map_err(record::refused)
}

fn prove(slot: &Slot<'_>, old: &Recorded, memory: &Memory) -> Result<Puzzle> {
    let Recorded { entry, id, solution, grade, .. } = old;
    let key = || json_line(&(Object::unsolved(&*entry.clues, *id, &entry.labels), grade));
    let proved = || Report::with_grade(entry.clone(), Some(grade.clone())).into_puzzle();
    let made = || proved().map(|puzzle| Made { puzzle, attempts: 0 });
    let mut puzzle = memory.recall(&key, &made)?.puzzle;
    let fault = if puzzle.solution != *solution {
        "this puzzle's recorded solution is wrong"
    } else if puzzle.genre() != slot.job.request.genre.name {
        "this puzzle's `slot` is of another genre"
    } else {
        picker::label(&mut puzzle, &slot.job.request);
        return Ok(puzzle);
    };
    Err(Error::input(Code::BadRecord, fault).at(&entry.place))
}

fn sort(chosen: &mut [Chosen], sections: &[Section], lock: &Lock<'_>) {
    chosen.sort_by_key(|one| {
        let (section, level) = (&sections[one.section], one.puzzle.level());
        let within = match (section.order, &section.content) {
            (Order::Difficulty, _) => Some((level.is_none(), level, one.rank.0 as usize)),
            // A word that stands in for another goes where the list has it.
            (_, Content::Generated(recipe)) if recipe.is_sample() && !recipe.is_cycle => {
                Some((false, level, one.theme))
            }
            _ => None,
        };
        (one.section, within)
    });
    for section in chosen.chunk_by_mut(|a, b| a.section == b.section) {
        let index = section[0].section;
        if sections[index].order == Order::Difficulty && lock.was_sorted(index) {
            restore_recorded_order(section);
        }
        gather_phrases(section);
    }
}

/// Puzzles that the record had in this section keep their order among themselves, whatever a later
/// release would make of them, and a replacement stands where the replaced one did.
fn restore_recorded_order(section: &mut [Chosen]) {
    let mut held: Vec<Chosen> = section.iter().filter(|one| one.held.is_some()).cloned().collect();
    held.sort_by_key(|one| one.held);
    for (place, one) in section.iter_mut().filter(|one| one.held.is_some()).zip(held) {
        *place = one;
    }
}

/// The later parts of a phrase follow its first, wherever that was sorted to.
fn gather_phrases(section: &mut [Chosen]) {
    if section.iter().all(|one| one.puzzle.labels.theme.part().is_none()) {
        return;
    }
    // A phrase may come up several times, and each of its parts then does.
    let (mut times, mut firsts) = (HashMap::new(), HashMap::new());
    let mut occurrences = Vec::new();
    for (position, one) in section.iter().enumerate() {
        occurrences.push(one.puzzle.labels.theme.part().map(|Part { phrase, number, .. }| {
            let time = *times.entry((phrase, number)).and_modify(|time| *time += 1).or_insert(0);
            firsts.extend((*number == 1).then_some(((phrase, time), position)));
            ((phrase, time), *number)
        }));
    }
    let mut order = Vec::from_iter(0..section.len());
    order.sort_by_key(|&position| {
        let led = occurrences[position].and_then(|(it, number)| Some((*firsts.get(&it)?, number)));
        led.unwrap_or((position, 0))
    });
    let gathered = Vec::from_iter(order.into_iter().map(|position| section[position].clone()));
    section.clone_from_slice(&gathered);
}
