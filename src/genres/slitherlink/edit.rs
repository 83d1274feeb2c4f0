//! The clues that a setter could add to a puzzle, or take from it.

use super::lattice::face;
use super::outline;
use super::puzzle::{HIGHEST_CLUE, SlitherPuzzle};
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue};
use crate::solve::Solution;
use crate::solve::lattice::Plane;

impl Editable for SlitherPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        outline::track(solution, self.size).is_some_and(|track| {
            self.placed_clues().all(|(cell, clue)| clue_for(cell, &track) == Some(clue))
        })
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.extended(cell, clue_for(cell, &outline::track(solution, self.size)?)?)
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        let mut puzzle = self.clone();
        if let Some(track) = outline::track(solution, self.size) {
            for &cell in cells {
                puzzle.clues[self.size.index(cell)] = self.clue(cell).or(clue_for(cell, &track));
            }
        }
        Box::new(puzzle)
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        (0..=HIGHEST_CLUE).filter_map(|clue| self.extended(cell, clue)).collect()
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.placed_clues().map(|(cell, _)| cell).collect()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        let (cells, mut puzzle) = (self.clue_cells(), Self::blank(self.size));
        kept.iter().for_each(|&at| puzzle.clues[self.size.index(cells[at])] = self.clue(cells[at]));
        Some(Box::new(puzzle))
    }
}

impl SlitherPuzzle {
    /// `None` if the cell has a clue.
    fn extended(&self, cell: Cell, clue: u8) -> Option<ExtraClue> {
        let mut puzzle = self.clone();
        let was_blank = puzzle.clues[self.size.index(cell)].replace(clue).is_none();
        let description = format!("a {clue} at {cell}");
        was_blank.then(|| ExtraClue { description, clues: Box::new(puzzle) })
    }
}

/// `None` if the loop circles just this cell, as there is no clue 4.
fn clue_for(cell: Cell, track: &Plane) -> Option<u8> {
    Some(track.links_at(face(cell)) as u8).filter(|&clue| clue <= HIGHEST_CLUE)
}
