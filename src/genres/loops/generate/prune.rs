//! Takes clues away, under the ladder, until a puzzle is as hard as its goal.

use super::cells::Cells;
use super::judge::Judge;
use crate::genres::loops::Clue;
use crate::logic::{Random, Symmetry};

/// How many clues come back when a minimal puzzle proves too easy.
const RESTORED: usize = 3;

pub(super) struct Pruner {
    pub symmetry: Symmetry,
    /// Clues that must stay.
    pub pinned: Cells,
    /// Whether the last clue of each value or letter must stay.
    pub keeps_values: bool,
    /// How many minimal puzzles to try.
    pub rounds: usize,
}

impl Pruner {
    /// Some of `full`, which the goal's level must finish, such that the puzzle meets the goal.
    pub fn prune(
        &self,
        full: &[Option<Clue>],
        judge: &mut Judge,
        random: &mut Random,
    ) -> Option<Vec<Option<Clue>>> {
        let size = judge.board.size;
        let is_removable = |&index: &usize| {
            let is_first_of_pair = index <= self.partner(index, judge);
            full[index].is_some() && is_first_of_pair && !self.pinned.contains(size.cell(index))
        };
        let mut order: Vec<usize> = (0..size.area()).filter(is_removable).collect();
        let mut clues = full.to_vec();
        for _ in 0..self.rounds {
            random.shuffle(&mut order);
            // Clues that come back are tried last, so that others can go in their place.
            order.sort_by_key(|&index| clues[index].is_none());
            let present = order.partition_point(|&index| clues[index].is_some());
            let tried = &order[..order.len().min(present + RESTORED)];
            for &index in &tried[present..] {
                self.put(&mut clues, index, full[index], judge);
            }
            for &index in tried {
                self.put(&mut clues, index, None, judge);
                let is_last = self.keeps_values && !clues.contains(&full[index]);
                if is_last || !judge.solves(&clues) {
                    self.put(&mut clues, index, full[index], judge);
                }
            }
            if !judge.is_too_easy(&clues) {
                return Some(clues);
            }
        }
        None
    }

    fn partner(&self, index: usize, judge: &Judge) -> usize {
        let size = judge.board.size;
        size.index(self.symmetry.partner(size.cell(index), size))
    }

    fn put(&self, clues: &mut [Option<Clue>], index: usize, clue: Option<Clue>, judge: &Judge) {
        clues[index] = clue;
        clues[self.partner(index, judge)] = clue;
    }
}
