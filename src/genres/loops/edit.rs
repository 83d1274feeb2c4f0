//! The clues that a setter could add to a puzzle.

use super::puzzle::count_around;
use super::values::VALUES;
use super::{Clue, Kind, LoopPuzzle};
use crate::base::Cell;
use crate::genres::{Editable, ExtraClue};
use crate::solve::Solution;

impl Editable for LoopPuzzle {
    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.clue_for(cell, solution).map(|clue| self.extended(cell, clue))
    }

    fn with_each_clue(&self, cell: Cell) -> Vec<ExtraClue> {
        let clues: Vec<Clue> = match self.kind {
            _ if self.clues[self.size.index(cell)].is_some() => Vec::new(),
            Kind::Plain => (0..VALUES as u8).map(Clue::Number).collect(),
            Kind::Lettered => self.letters().into_iter().map(Clue::Letter).collect(),
        };
        clues.into_iter().map(|clue| self.extended(cell, clue)).collect()
    }
}

impl LoopPuzzle {
    fn extended(&self, cell: Cell, clue: Clue) -> ExtraClue {
        let mut puzzle = self.clone();
        puzzle.clues[self.size.index(cell)] = Some(clue);
        let description = match clue {
            Clue::Number(8) => format!("an 8 at {cell}"),
            Clue::Number(number) => format!("a {number} at {cell}"),
            Clue::Letter(letter) => format!("the letter {letter} at {cell}"),
        };
        ExtraClue { description, clues: Box::new(puzzle) }
    }

    /// The clue that is true of `solution` at a cell off its loop.
    fn clue_for(&self, cell: Cell, solution: &Solution) -> Option<Clue> {
        let Solution::Loop { cells, letters } = solution else { return None };
        if self.clue(cell).is_some() || cells.contains(&cell) {
            return None;
        }
        let count = count_around(cell, cells);
        let Some(letters) = letters else { return Some(Clue::Number(count)) };
        let known = letters.iter().find(|&(_, &value)| value == count).map(|(&letter, _)| letter);
        known.or_else(|| ('A'..='Z').find(|letter| !letters.contains_key(letter))).map(Clue::Letter)
    }
}
