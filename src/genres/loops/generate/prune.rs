//! Takes clues away, under the ladder, until a puzzle is as hard as its goal.

use super::cells::Cells;
use super::draft::as_number;
use super::judge::{Goal, Judge};
use crate::base::{Random, Symmetry};
use crate::genres::loops::values::VALUES;
use crate::genres::loops::{Clue, Kind};
use crate::solve::Level;

/// How many minimal puzzles are tried on one loop.
const ROUNDS: usize = 5;
/// How many clues come back when a minimal puzzle proves too easy.
const RESTORED: usize = 6;

/// What may not be taken away.
#[derive(Clone, Copy)]
pub(super) struct Kept {
    pub symmetry: Symmetry,
    pub cells: Cells,
    /// This many different values or letters, if there are so many.
    pub values: usize,
}

/// Some of `full`, which the goal's level must finish, with which the puzzle meets the goal.
pub(super) fn prune(
    mut full: Vec<Option<Clue>>,
    kept: Kept,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<Vec<Option<Clue>>> {
    if judge.goal.features_numbers_among_letters() {
        keep_featured_needed(&mut full, kept, judge, random)?;
    }
    let mut pruner = Pruner::new(full, kept, judge);
    pruner.harden(random)?;
    Some(pruner.clues)
}

/// Pruning letters at random makes the letters hard to find, and leaves little to do afterwards.
/// So a need for a technique on numbers is found with the numbers showing. Every clue that does
/// not spoil it then comes back, to settle the letters.
fn keep_featured_needed(
    full: &mut [Option<Clue>],
    kept: Kept,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<()> {
    let mut plain = Judge::new(Goal { kind: Kind::Plain, ..judge.goal }, judge.board.size);
    let numbers = full.iter().map(|clue| clue.map(as_number)).collect();
    let mut pruner = Pruner::new(numbers, kept, &mut plain);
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
    full: Vec<Option<Clue>>,
    clues: Vec<Option<Clue>>,
    /// The clues that may go; of two symmetric ones, the first stands for both.
    loose: Vec<usize>,
}

impl<'a> Pruner<'a> {
    fn new(full: Vec<Option<Clue>>, kept: Kept, judge: &'a mut Judge) -> Self {
        let size = judge.board.size;
        let loose = size
            .cells()
            .filter(|&cell| cell <= kept.symmetry.partner(cell, size) && !kept.cells.contains(cell))
            .map(|cell| size.index(cell))
            .filter(|&index| full[index].is_some())
            .collect();
        Self { judge, kept, clues: full.clone(), full, loose }
    }

    /// Goes from one minimal puzzle to another until one is hard enough.
    fn harden(&mut self, random: &mut Random) -> Option<()> {
        let level = self.judge.goal.level;
        if level == Level::Expert {
            // Most clues can go without a supposition, and it is far quicker not to look for one.
            self.thin(0, Level::Hard, random);
        }
        let is_hard_enough = (0..ROUNDS).any(|round| {
            self.thin(if round == 0 { 0 } else { RESTORED }, level, random);
            !self.judge.is_too_easy(&self.clues)
        });
        is_hard_enough.then_some(())
    }

    /// Brings back `restored` clues, and then takes away each that `level` can do without. Those
    /// that came back are tried last, so that others can go in their place.
    fn thin(&mut self, restored: usize, level: Level, random: &mut Random) {
        let present = self.shuffle(random);
        let values = self.values();
        let tried = self.loose.len().min(present + restored);
        (present..tried).for_each(|turn| self.put(turn, true));
        for turn in 0..tried {
            self.put(turn, false);
            if self.values() < values || !self.judge.solves_at(&self.clues, level) {
                self.put(turn, true);
            }
        }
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
        self.loose.sort_by_key(|&index| self.clues[index].is_none());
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
