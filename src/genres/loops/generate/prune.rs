//! Takes clues away, under the ladder, until a puzzle is as hard as its goal.

use super::cells::Cells;
use super::judge::Judge;
use crate::genres::loops::Clue;
use crate::genres::loops::values::VALUES;
use crate::logic::ladder::Reach;
use crate::logic::{Level, Random, Symmetry};

/// How many minimal puzzles are tried on one loop.
const ROUNDS: usize = 4;
/// How many clues come back when a minimal puzzle proves too easy.
const RESTORED: usize = 3;

/// What may not be taken away.
pub(super) struct Kept {
    pub symmetry: Symmetry,
    pub cells: Cells,
    /// This many different values or letters.
    pub values: usize,
}

pub(super) struct Pruner<'a> {
    judge: &'a mut Judge,
    kept: Kept,
    full: Vec<Option<Clue>>,
    clues: Vec<Option<Clue>>,
    /// The clues that may go; of two symmetric ones, the first stands for both.
    loose: Vec<usize>,
}

impl<'a> Pruner<'a> {
    /// The goal's level must finish `full`.
    pub fn new(full: Vec<Option<Clue>>, kept: Kept, judge: &'a mut Judge) -> Self {
        let size = judge.board.size;
        let loose = size
            .cells()
            .filter(|&cell| cell <= kept.symmetry.partner(cell, size) && !kept.cells.contains(cell))
            .map(|cell| size.index(cell))
            .filter(|&index| full[index].is_some())
            .collect();
        Self { judge, kept, clues: full.clone(), full, loose }
    }

    /// Some of the clues, with which the puzzle meets the goal.
    pub fn prune(mut self, random: &mut Random) -> Option<Vec<Option<Clue>>> {
        let level = self.judge.goal.level;
        if level == Level::Expert {
            // Most clues can go without a supposition, and it is far quicker not to look for one.
            self.shuffle(random);
            self.thin(0, Level::Hard);
        }
        for round in 0..ROUNDS {
            self.shuffle(random);
            self.thin(if round == 0 { 0 } else { RESTORED }, level);
            if !self.judge.is_too_easy(&self.clues) {
                return Some(self.clues);
            }
        }
        None
    }

    /// Puts the loose clues in a new order, with those now in the grid first.
    fn shuffle(&mut self, random: &mut Random) {
        random.shuffle(&mut self.loose);
        self.loose.sort_by_key(|&index| self.clues[index].is_none());
    }

    /// Brings back `restored` clues, and then takes away each that `level` can do without. Those
    /// that came back are tried last, so that others can go in their place.
    fn thin(&mut self, restored: usize, level: Level) {
        let present = self.loose.partition_point(|&index| self.clues[index].is_some());
        let tried = self.loose.len().min(present + restored);
        (present..tried).for_each(|turn| self.put(turn, true));
        for turn in 0..tried {
            self.put(turn, false);
            if !self.has_values() || !self.judge.solves_within(&self.clues, Reach::up_to(level)) {
                self.put(turn, true);
            }
        }
    }

    fn has_values(&self) -> bool {
        let mut seen = [None; VALUES];
        let mut count = 0;
        for clue in self.clues.iter().filter(|clue| clue.is_some()) {
            if count < self.kept.values && !seen.contains(clue) {
                seen[count] = *clue;
                count += 1;
            }
        }
        count == self.kept.values
    }

    /// Shows or hides the loose clue at `turn` in the order, and its partner.
    fn put(&mut self, turn: usize, is_shown: bool) {
        let (size, index) = (self.judge.board.size, self.loose[turn]);
        let partner = size.index(self.kept.symmetry.partner(size.cell(index), size));
        let clue = self.full[index].filter(|_| is_shown);
        (self.clues[index], self.clues[partner]) = (clue, clue);
    }
}
