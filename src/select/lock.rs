//! The record as a lock: which of its puzzles each section of the spec keeps.

use std::collections::{HashMap, HashSet, VecDeque};

use super::advice;
use super::deal::Deal;
use super::matching::{self, Outline};
use super::record::{Record, Recorded};
use super::slots::{Ordinals, Slot};
use crate::base::{Diagnostic, Error, Meter, Result, parallel};
use crate::genres::Request;
use crate::spec::{Content, Order, Section};

/// A slot of the book, with what the lock has for it.
pub(super) struct Claim<'a> {
    pub section: usize,
    pub slot: Slot<'a>,
    /// The position in the record of the puzzle that filled it.
    pub recorded: Option<usize>,
}

pub(super) struct Lock<'a> {
    record: &'a Record,
    /// For each section of the spec, its position in the record.
    homes: Vec<Option<usize>>,
    pub claims: Vec<Claim<'a>>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Lock<'a> {
    /// Plans every slot. A record holds generated puzzles only for its own seed.
    pub fn new(
        sections: &'a [Section],
        seed: &str,
        record: &'a Record,
        meter: &Meter<'_>,
    ) -> Result<Self> {
        let met: HashSet<&str> = record
            .puzzles
            .iter()
            .filter_map(|old| Some(Request::split_key(Slot::split_key(old.slot.as_deref()?)?.0).0))
            .collect();
        let levels = parallel::map(sections, |section| match &section.content {
            Content::Generated(recipe) => {
                advice::existing_level(recipe, &|key| met.contains(key), meter)
            }
            Content::Given(_) => None,
        });
        meter.check()?;
        let deal = |index: usize, earlier: &[_]| match &sections[index].content {
            Content::Generated(recipe) => {
                Deal::new(recipe, Some(sections[index].name(index)), seed, earlier, levels[index])
                    .map(Some)
            }
            Content::Given(_) => Ok(None),
        };
        let mut deals = Error::all_or_errors((0..sections.len()).map(|index| deal(index, &[])))?;
        let members = record.by_section();
        let old =
            members.iter().enumerate().map(|(index, held)| recorded_outline(record, index, held));
        let new =
            sections.iter().zip(&deals).map(|(section, deal)| outline(section, deal.as_ref()));
        let homes = matching::pair(&new.collect::<Vec<_>>(), &old.collect::<Vec<_>>());

        let (mut claims, mut warnings) = (Vec::new(), Vec::new());
        for (section, &home) in homes.iter().enumerate() {
            let held = home
                .filter(|_| record.seed == seed)
                .map(|home| slots_of(record, home, &members[home]));
            let held = held.unwrap_or_default();
            let earlier: Vec<_> =
                held.iter().filter_map(|(key, ..)| Request::theme_and_level(key)).collect();
            if !earlier.is_empty() {
                deals[section] = deal(section, &earlier)?;
            }
            let Some(deal) = deals[section].take() else { continue };
            let mut by_job: HashMap<&str, VecDeque<_>> = HashMap::new();
            held.iter().for_each(|&(key, ordinal, at)| {
                by_job.entry(key).or_default().push_back((ordinal, at))
            });
            for job in deal.jobs() {
                let (ordinal, recorded) =
                    by_job.get_mut(job.key.as_str()).and_then(VecDeque::pop_front).unzip();
                claims.push(Claim {
                    section,
                    slot: Slot { job, ordinal: ordinal.unwrap_or(0) },
                    recorded,
                });
            }
            warnings.extend(deal.warnings);
        }
        number_new_slots(&mut claims, if record.seed == seed { &record.puzzles } else { &[] });
        Ok(Self { record, homes, claims, warnings })
    }

    /// Whether the record's puzzle at `position` was in what is now `section`.
    pub fn is_home(&self, section: usize, position: usize) -> bool {
        self.homes[section] == Some(self.record.puzzles[position].section)
    }

    /// Whether the record has `section` sorted by difficulty.
    pub fn was_sorted(&self, section: usize) -> bool {
        self.homes[section]
            .is_some_and(|home| self.record.sections[home].order == Order::Difficulty)
    }
}

/// A new slot takes the lowest ordinal that is free. If an edit has left the puzzle of that slot
/// without a section, it takes that too, so that splitting or joining sections loses none.
fn number_new_slots(claims: &mut [Claim<'_>], recorded: &[Recorded]) {
    let mut ordinals = Ordinals::default();
    let mut is_claimed = vec![false; recorded.len()];
    for claim in &*claims {
        if let Some(position) = claim.recorded {
            ordinals.reserve(&claim.slot);
            is_claimed[position] = true;
        }
    }
    let unclaimed = recorded.iter().enumerate().filter(|(position, _)| !is_claimed[*position]);
    let homeless: HashMap<&str, usize> =
        unclaimed.filter_map(|(position, old)| Some((old.slot.as_deref()?, position))).collect();
    for claim in claims.iter_mut().filter(|claim| claim.recorded.is_none()) {
        claim.slot = ordinals.slot(claim.slot.job.clone());
        claim.recorded = homeless.get(claim.slot.key().as_str()).copied();
    }
}

/// The job's key, the ordinal and the position of each generated puzzle of a recorded section, in
/// the order in which slots take them.
fn slots_of<'a>(
    record: &'a Record,
    section: usize,
    members: &[usize],
) -> Vec<(&'a str, usize, usize)> {
    let slot = |&position: &usize| {
        let (key, ordinal) = Slot::split_key(record.puzzles[position].slot.as_deref()?)?;
        Some((key, ordinal, position))
    };
    let mut slots: Vec<_> = members.iter().filter_map(slot).collect();
    if record.sections[section].order == Order::Difficulty {
        slots.sort_by_key(|&(key, ordinal, _)| {
            (Request::theme_and_level(key).map(|it| it.1), ordinal)
        });
    }
    slots
}

fn outline(section: &Section, deal: Option<&Deal<'_>>) -> Outline {
    let mut outline = Outline { title: section.title.clone(), ..Outline::default() };
    deal.into_iter().flat_map(Deal::jobs).for_each(|job| add_request(&mut outline, &job.key));
    match &section.content {
        Content::Given(entries) => entries
            .iter()
            .for_each(|entry| add(&mut outline, entry.clues.fingerprint().to_string())),
        // Any word of the list may have been in the sample.
        Content::Generated(recipe) if recipe.is_sample() => {
            outline.contents.clear();
            (0..recipe.theme_count()).for_each(|theme| add(&mut outline, recipe.theme_key(theme)));
        }
        Content::Generated(_) => {}
    }
    Outline { count: section.count(), ..outline }
}

fn recorded_outline(record: &Record, section: usize, members: &[usize]) -> Outline {
    let title = record.sections[section].title.clone();
    let mut outline = Outline { title, count: members.len(), ..Outline::default() };
    for old in members.iter().map(|&position| &record.puzzles[position]) {
        match old.slot.as_deref().and_then(Slot::split_key) {
            Some((key, _)) => add_request(&mut outline, key),
            None => add(&mut outline, old.id.to_string()),
        }
    }
    outline
}

fn add_request(outline: &mut Outline, key: &str) {
    let (kind, theme) = Request::split_key(key);
    key.split(' ').next().unwrap_or_default().clone_into(&mut outline.genre);
    outline.kinds.insert(kind.to_owned());
    add(outline, if theme.is_empty() { kind } else { theme }.to_owned());
}

fn add(outline: &mut Outline, content: String) {
    *outline.contents.entry(content).or_default() += 1;
}
