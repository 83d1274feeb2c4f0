//! A position with the notes beside each cage: all that the ladder works on.

use super::cage::Cage;
use super::effort;
use super::notes::Notes;
use super::position::Position;
use super::puzzle::Puzzle;
use super::step::Step;
use super::techniques::LADDER;
use super::watch::{CageSet, CageWatch, LineWatch};
use crate::solve::ladder::{self, Rung};

#[derive(Clone)]
pub(super) struct Board {
    pub position: Position,
    /// One for each cage, as fresh as the last [`Self::refresh`].
    pub notes: Vec<Notes>,
    /// The cages whose notes rule out a candidate.
    cutting: CageSet,
}

impl Board {
    pub fn new(puzzle: Puzzle) -> Self {
        let position = Position::new(puzzle);
        let notes =
            position.puzzle().cages.iter().map(|cage| Notes::new(cage, &position)).collect();
        Self { position, notes, cutting: CageSet::default() }
    }

    /// Rubs out every pencil mark, and keeps the lists that were made from the clues alone.
    pub fn restart(&mut self) {
        self.position.restart();
        self.notes.iter_mut().for_each(Notes::restart);
    }

    /// Puts `new` cages in place of those at the rising positions `old`, on the same cells.
    pub fn replace(&mut self, old: &[usize], new: Vec<(Cage, Notes)>) {
        self.position.change_cages(|cages| {
            for &cage in old.iter().rev() {
                cages.remove(cage);
                self.notes.remove(cage);
            }
            for (cage, notes) in new {
                let place = cages.partition_point(|other| other.cells[0] < cage.cells[0]);
                cages.insert(place, cage);
                self.notes.insert(place, notes);
            }
        });
        self.cutting = CageSet::default();
    }

    /// Brings the notes up to date, and gives the cages whose notes rule out a candidate.
    pub fn refresh(&mut self) -> CageSet {
        self.position.search(CageWatch::Notes, |position, cage| {
            self.notes[cage].refresh(position.cage(cage), position);
            self.cutting.set(cage, self.notes[cage].can_cut());
            false
        });
        self.cutting
    }

    /// Shows `look` the unfinished lines that `watch` has yet to see, with fresh notes. It says
    /// whether to come back to each.
    pub fn search_lines(&mut self, watch: LineWatch, mut look: impl FnMut(&Self, usize) -> bool) {
        self.refresh();
        let mut unseen = *self.position.unseen().lines(watch);
        for line in unseen.iter() {
            if self.position.grid.open(line).is_empty() || !look(self, line) {
                unseen.remove(line);
            }
        }
        *self.position.unseen().lines(watch) = unseen;
    }
}

impl ladder::Board for Board {
    type Move = Step;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Step) -> bool {
        self.position.is_open(step)
    }

    fn apply(&mut self, step: &Step) {
        self.position.apply(step);
    }

    fn cases(&self, step: &Step) -> u32 {
        step.cases()
    }

    fn is_solved(&self) -> bool {
        self.position.is_solved()
    }

    fn unknowns(&self) -> u32 {
        self.position.unknowns()
    }

    fn base_effort(&self) -> u32 {
        effort::of_clues(self)
    }
}
