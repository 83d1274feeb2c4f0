//! What is on the paper: the clues and the pencil marks. It is cheap to copy, so suppositions are
//! tried on it; the cages' lists of combinations belong to the whole board.

use std::sync::Arc;

use super::cage::Cage;
use super::combinations::Goal;
use super::puzzle::{CalcudokuPuzzle, MOST_CELLS};
use super::watch::{CageSet, CageWatch, Lines, Unseen, band};
use crate::base::Cell;
use crate::solve::digits::{Candidates, DigitSet, Houses};

/// The clues, and where each cell stands among them.
#[derive(Clone)]
struct Layout {
    puzzle: CalcudokuPuzzle,
    cage_of: [u8; MOST_CELLS],
    /// For each cell, all the lines that its cage crosses.
    reach_of: [Lines; MOST_CELLS],
}

pub(super) struct Marks {
    layout: Arc<Layout>,
    pub grid: Candidates,
    unseen: Unseen,
}

impl Clone for Marks {
    fn clone(&self) -> Self {
        Self { layout: Arc::clone(&self.layout), grid: self.grid.clone(), unseen: self.unseen }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.layout, &source.layout) {
            self.layout = Arc::clone(&source.layout);
        }
        self.grid.clone_from(&source.grid);
        self.unseen = source.unseen;
    }
}

impl Marks {
    pub fn new(puzzle: CalcudokuPuzzle) -> Self {
        let digits = DigitSet::up_to(puzzle.side as u8);
        let grid = Candidates::new(Arc::new(Houses::lines(puzzle.side, digits)), digits);
        let (cage_of, reach_of) = ([0; MOST_CELLS], [Lines::default(); MOST_CELLS]);
        let layout = Arc::new(Layout { puzzle, cage_of, reach_of });
        let mut marks = Self { layout, grid, unseen: Unseen::default() };
        marks.change_cages(|_| ());
        marks
    }

    /// Lets `change` put other cages in, and keeps the pencil marks.
    pub fn change_cages(&mut self, change: impl FnOnce(&mut Vec<Cage>)) {
        let Layout { puzzle, cage_of, reach_of } = Arc::make_mut(&mut self.layout);
        change(&mut puzzle.cages);
        let mut every_cage = CageSet::default();
        for (index, cage) in puzzle.cages.iter().enumerate() {
            let lines = cage.cells.iter().map(|&cell| lines_of(cell, puzzle.side));
            let reach = lines.fold(Lines::EMPTY, |all, own| all | own);
            for cell in cage.cells.iter().map(|cell| cell.row * puzzle.side + cell.column) {
                (cage_of[cell], reach_of[cell]) = (index as u8, reach);
            }
            every_cage.insert(index);
        }
        self.unseen = Unseen::default();
        self.unseen.add(every_cage, band(0, 2 * puzzle.side));
    }

    /// Rubs out every pencil mark.
    pub fn restart(&mut self) {
        self.grid.reset(self.digits(), &[]);
    }

    pub fn puzzle(&self) -> &CalcudokuPuzzle {
        &self.layout.puzzle
    }

    pub fn side(&self) -> usize {
        self.puzzle().side
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side() as u8)
    }

    pub fn cage(&self, cage: usize) -> &Cage {
        &self.puzzle().cages[cage]
    }

    pub fn cage_of(&self, cell: usize) -> usize {
        self.layout.cage_of[cell].into()
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.side() + cell.column
    }

    pub fn lines_of(&self, cell: Cell) -> Lines {
        lines_of(cell, self.side())
    }

    /// The empty cells of `cage`.
    pub fn open_cells<'a>(&'a self, cage: &'a Cage) -> impl Iterator<Item = Cell> + Clone {
        cage.cells.iter().copied().filter(|&cell| self.grid.digit(self.index(cell)).is_none())
    }

    /// What the empty cells of `cage` have to achieve.
    pub fn goal(&self, cage: &Cage) -> Goal {
        let placed = cage.cells.iter().filter_map(|&cell| self.grid.digit(self.index(cell)));
        placed.fold(Goal::new(cage, self.puzzle()), Goal::after)
    }

    /// The cages that have empty cells in `lines`.
    pub fn cages_in(&self, lines: Lines) -> CageSet {
        let mut cages = CageSet::default();
        for line in lines.iter() {
            let open = self.grid.houses()[line].cells_at(self.grid.open(line));
            open.for_each(|cell| cages.insert(self.cage_of(cell)));
        }
        cages
    }

    /// What each technique has yet to look at, with the latest changes.
    pub fn unseen(&mut self) -> &mut Unseen {
        let (mut cages, mut lines) = (CageSet::default(), Lines::default());
        let layout = &*self.layout;
        self.grid.take_changed(|cell| {
            cages.insert(layout.cage_of[cell].into());
            lines |= layout.reach_of[cell];
        });
        if !lines.is_empty() {
            self.unseen.add(cages, lines);
        }
        &mut self.unseen
    }

    /// Shows `look` the cages that `watch` has yet to see. It says whether to come back to each.
    pub fn search(&mut self, watch: CageWatch, mut look: impl FnMut(&Self, usize) -> bool) {
        let mut unseen = *self.unseen().cages(watch);
        for cage in unseen.iter() {
            unseen.set(cage, look(self, cage));
        }
        *self.unseen.cages(watch) = unseen;
    }
}

fn lines_of(cell: Cell, side: usize) -> Lines {
    Lines::only(cell.row) | Lines::only(side + cell.column)
}
