//! Picking some puzzles from many, by number and level.

use std::collections::{HashMap, HashSet};

use super::entry::{Collection, Entry};
use crate::base::{Code, Error, Result, parallel};
use crate::solve::Level;

/// Puzzles graded at once. It is fixed, so that threads decide nothing.
const BATCH: usize = 64;
/// With enough puzzles in hand, this many more are graded in search of an even spread of levels.
const PATIENCE: usize = 2000;

/// The places in a section, each of which may want a level.
struct Places<'a> {
    collection: &'a Collection,
    /// For each place, its puzzle's position in the collection.
    filled: Vec<Option<usize>>,
    /// For each level, the first place that may still want it.
    next: [usize; Level::ALL.len()],
    /// Puzzles that will do, but are not what an empty place wants.
    spares: Vec<usize>,
}

impl Places<'_> {
    fn offer(&mut self, position: usize, level: Option<Level>) {
        let Collection { levels, is_cycle, count, .. } = self.collection;
        if !levels.is_empty() && !level.is_some_and(|level| levels.contains(&level)) {
            return;
        }
        let wants =
            |&place: &usize| levels.is_empty() || Some(levels[place % levels.len()]) == level;
        let next = &mut self.next[level.filter(|_| !levels.is_empty()).map_or(0, |it| it as usize)];
        let found = level.and_then(|_| (*next..self.filled.len()).find(wants));
        *next = level.map_or(*next, |_| found.map_or(self.filled.len(), |place| place + 1));
        match found {
            Some(place) => self.filled[place] = Some(position),
            None if *is_cycle && count.is_some() => {}
            None => self.spares.push(position),
        }
    }

    fn empty(&self) -> usize {
        self.filled.iter().filter(|place| place.is_none()).count()
    }
}

impl Collection {
    /// The first puzzles that are unique and of the levels, each level in equal share where the
    /// collection allows. Those that a record holds, with their levels by id, come before any other.
    pub fn pick(
        &self,
        recorded: &HashMap<u64, Option<Level>>,
        is_free: &mut dyn FnMut(u64) -> bool,
    ) -> Result<Vec<&Entry>> {
        let ids = parallel::map(&self.entries, |entry| entry.clues.fingerprint());
        let mut order: Vec<usize> = (0..ids.len()).collect();
        order.sort_by_key(|&position| !recorded.contains_key(&ids[position]));
        let filled = vec![None; self.count.unwrap_or(0)];
        let (mut places, mut seen, mut waited) = (
            Places { collection: self, filled, next: Default::default(), spares: Vec::new() },
            HashSet::new(),
            0,
        );
        for batch in order.chunks(BATCH) {
            if self.count.is_some() && (places.empty() == 0 || waited >= PATIENCE) {
                break;
            }
            let free: Vec<usize> = batch
                .iter()
                .copied()
                .filter(|&at| seen.insert(ids[at]) && is_free(ids[at]))
                .collect();
            let levels = parallel::map(&free, |&position| match recorded.get(&ids[position]) {
                Some(&level) => Some(level),
                None => self.entries[position].graded().map(|puzzle| puzzle.level()),
            });
            for (&position, level) in free.iter().zip(levels) {
                level.into_iter().for_each(|level| places.offer(position, level));
            }
            // Nothing new is looked for while the record can fill the section by itself.
            let kept_spares =
                places.spares.iter().take_while(|&&at| recorded.contains_key(&ids[at]));
            waited += if places.spares.len() >= places.empty() { BATCH } else { 0 };
            waited += if kept_spares.count() >= places.empty() { PATIENCE } else { 0 };
        }
        let wanted = self.count.map_or(usize::MAX, |_| places.empty());
        let spares = places.spares.into_iter().take(wanted);
        let mut picked: Vec<usize> = places.filled.into_iter().flatten().chain(spares).collect();
        if picked.len() < self.count.unwrap_or(1) {
            return Err(self.too_few(picked.len()));
        }
        if !self.is_cycle {
            picked.sort_unstable();
        }
        Ok(picked.into_iter().map(|position| &self.entries[position]).collect())
    }

    fn too_few(&self, found: usize) -> Error {
        let kind = if self.levels.is_empty() { "" } else { " and of that `difficulty`" };
        let (all, wanted) = (self.entries.len(), self.count.unwrap_or(1));
        let message =
            format!("of the {all} puzzles in `from`, {found} can be used, but {wanted} are needed");
        Error::unmet(Code::RanOut, message).help(format!(
            "each must be unique{kind}, and not used or left out elsewhere; lower `count`, or add puzzles"
        ))
    }
}
