//! The pencil marks, with the notes beside each cage: all that the ladder works on.

use super::cage::Cage;
use super::marks::Marks;
use super::notes::Notes;
use super::puzzle::CalcudokuPuzzle;
use super::watch::{CageSet, CageWatch, LineWatch, Lines};

#[derive(Clone)]
pub(super) struct CalcudokuBoard {
    pub marks: Marks,
    /// One for each cage, as fresh as the last [`Self::refresh`].
    pub notes: Vec<Notes>,
    /// The cages whose notes rule out a candidate.
    cutting: CageSet,
}

impl CalcudokuBoard {
    pub fn new(puzzle: CalcudokuPuzzle) -> Self {
        let marks = Marks::new(puzzle);
        let notes = marks.puzzle().cages.iter().map(|cage| Notes::new(cage, &marks)).collect();
        Self { marks, notes, cutting: CageSet::default() }
    }

    /// Rubs out every pencil mark, and keeps the lists that were made from the clues alone.
    pub fn restart(&mut self) {
        self.marks.restart();
        self.notes.iter_mut().for_each(Notes::restart);
    }

    /// Puts `new` cages in place of those at the rising positions `old`, on the same cells.
    pub fn replace(&mut self, old: &[usize], new: Vec<(Cage, Notes)>) {
        self.marks.change_cages(|cages| {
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
        self.marks.search(CageWatch::Notes, |marks, cage| {
            self.notes[cage].refresh(marks.cage(cage), marks);
            self.cutting.set(cage, self.notes[cage].can_cut());
            false
        });
        self.cutting
    }

    /// Shows `look` the unfinished lines that `watch` has yet to see, with fresh notes. It says
    /// whether to come back to each.
    pub fn search_lines(&mut self, watch: LineWatch, mut look: impl FnMut(&Self, usize) -> bool) {
        self.refresh();
        let mut unseen = *self.marks.unseen().lines(watch);
        for line in unseen.iter() {
            if self.marks.grid.open(line).is_empty() || !look(self, line) {
                unseen -= Lines::only(line);
            }
        }
        *self.marks.unseen().lines(watch) = unseen;
    }
}
