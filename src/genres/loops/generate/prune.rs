//! Takes clues away, under the ladder, until a puzzle is as hard as its goal.

use super::cells::Cells;
use super::detour;
use super::draft::{Draft, as_number};
use super::judge::{Goal, Judge};
use super::shape::Shape;
use crate::base::{Random, Symmetry};
use crate::genres::loops::values::VALUES;
use crate::genres::loops::{Clue, Kind};

/// How many minimal puzzles are tried on one loop.
const ROUNDS: usize = 5;
/// How many clues come back when a minimal puzzle proves too easy.
const RESTORED: usize = 6;

/// Low clues tend to go first, as in setters' puzzles: they go by value, plus a chance below this.
const VALUE_NOISE: usize = 12;

/// What may not be taken away.
#[derive(Clone, Copy)]
pub(super) struct Kept {
    pub symmetry: Symmetry,
    pub cells: Cells,
    /// This many different values or letters, if there are so many.
    pub values: usize,
}

/// Some of the clues of `draft`, which the goal's level must finish, that meet the goal.
pub(super) fn prune(
    draft: Draft,
    kept: Kept,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<Vec<Option<Clue>>> {
    let mut full = Vec::new();
    draft.write(judge.goal.kind, &mut full);
    if judge.goal.features_numbers_among_letters() {
        keep_featured_needed(draft.shape, &mut full, kept, judge, random)?;
    }
    let mut pruner = Pruner::new(draft.shape, full, kept, judge);
    pruner.harden(random)?;
    Some(pruner.clues)
}

/// Pruning letters at random makes the letters hard to find, and leaves little to do afterwards.
/// So a need for a technique on numbers is found with the numbers showing. Every clue that does
/// not spoil it then comes back, to settle the letters.
fn keep_featured_needed(
    shape: Shape,
    full: &mut [Option<Clue>],
    kept: Kept,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<()> {
    let mut plain = Judge::new(Goal { kind: Kind::Plain, ..judge.goal }, judge.board.size);
    let numbers = full.iter().map(|clue| clue.map(as_number)).collect();
    let mut pruner = Pruner::new(shape, numbers, kept, &mut plain);
    pruner.harden(random)?;
    pruner.crowd(random);
    for (clue, number) in full.iter_mut().zip(pruner.clues) {
        *clue = number.and(*clue);
    }
    judge.solves(full).then_some(())
}

struct Pruner<'a> {
    judge: &'a mut Judge,
    kept: Kept,
    shape: Shape,
    full: Vec<Option<Clue>>,
    clues: Vec<Option<Clue>>,
    /// The clues that may go; of two symmetric ones, the first stands for both.
    loose: Vec<usize>,
}

impl<'a> Pruner<'a> {
    fn new(shape: Shape, full: Vec<Option<Clue>>, kept: Kept, judge: &'a mut Judge) -> Self {
        let size = judge.board.size;
        let loose = size
            .cells()
            .filter(|&cell| cell <= kept.symmetry.partner(cell, size) && !kept.cells.contains(cell))
            .map(|cell| size.index(cell))
            .filter(|&index| full[index].is_some())
            .collect();
        Self { judge, kept, shape, clues: full.clone(), full, loose }
    }

    /// Goes from one minimal puzzle to another until one is hard enough.
    fn harden(&mut self, random: &mut Random) -> Option<()> {
        let is_hard_enough = (0..ROUNDS).any(|round| {
            self.thin(if round == 0 { 0 } else { RESTORED }, random)
                && !self.judge.is_too_easy(&self.clues)
        });
        is_hard_enough.then_some(())
    }

    /// Brings back `restored` clues, and then takes away each that the level can do without. Those
    /// that came back are tried last, so that others can go in their place; false if none could.
    fn thin(&mut self, restored: usize, random: &mut Random) -> bool {
        let present = self.shuffle(random);
        let values = self.values();
        let returned = present..self.loose.len().min(present + restored);
        returned.clone().for_each(|turn| self.put(turn, true));
        let gone = (0..present).filter(|&turn| self.spare(turn, values)).count();
        let is_new = restored == 0 || gone > 0;
        for turn in returned {
            if is_new {
                self.spare(turn, values);
            } else {
                self.put(turn, false);
            }
        }
        is_new
    }

    /// Takes away the loose clue at `turn`, if the puzzle and its `values` can do without it.
    fn spare(&mut self, turn: usize, values: usize) -> bool {
        self.put(turn, false);
        let size = self.shape.size;
        let clued = size.cells().filter(|&cell| self.clues[size.index(cell)].is_some()).collect();
        let is_spare = self.values() >= values
            && !detour::exists(&self.shape, &clued, size.cell(self.loose[turn]))
            && self.judge.solves(&self.clues);
        self.put(turn, !is_spare);
        is_spare
    }

    /// Brings back each clue that leaves the puzzle hard enough.
    fn crowd(&mut self, random: &mut Random) {
        for turn in self.shuffle(random)..self.loose.len() {
            self.put(turn, true);
            if self.judge.is_too_easy(&self.clues) {
                self.put(turn, false);
            }
        }
    }

    /// Puts the loose clues in a new order, with those now in the grid first, and counts those.
    fn shuffle(&mut self, random: &mut Random) -> usize {
        random.shuffle(&mut self.loose);
        let (on, size) = (self.shape.cells(), self.shape.size);
        self.loose.sort_by_cached_key(|&index| {
            let value = on.count_around(size.cell(index)) as usize;
            (self.clues[index].is_none(), value + random.below(VALUE_NOISE))
        });
        self.loose.partition_point(|&index| self.clues[index].is_some())
    }

    /// How many different values the clues have, counting no further than must be kept.
    fn values(&self) -> usize {
        let (mut seen, mut count) = ([None; VALUES], 0);
        for clue in self.clues.iter().filter(|clue| clue.is_some()) {
            if count < self.kept.values && !seen.contains(clue) {
                seen[count] = *clue;
                count += 1;
            }
        }
        count
    }

    /// Shows or hides the loose clue at `turn` in the order, and its partner.
    fn put(&mut self, turn: usize, is_shown: bool) {
        let (size, index) = (self.judge.board.size, self.loose[turn]);
        let partner = size.index(self.kept.symmetry.partner(size.cell(index), size));
        let clue = self.full[index].filter(|_| is_shown);
        (self.clues[index], self.clues[partner]) = (clue, clue);
    }
}
