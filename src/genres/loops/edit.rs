//! The clues that a setter could add to a puzzle.

use std::collections::{BTreeMap, BTreeSet};

use super::puzzle::count_around;
use super::values::VALUES;
use super::{Clue, Kind, LoopPuzzle};
use crate::base::Cell;
use crate::genres::{Clues, Editable, ExtraClue};
use crate::solve::Solution;

const SHORTEST_LOOP: usize = 4;

impl Editable for LoopPuzzle {
    fn is_solved_by(&self, solution: &Solution) -> bool {
        let Solution::Loop { cells, letters } = solution else { return false };
        let mut links = cells.iter().zip(cells.iter().cycle().skip(1));
        let is_a_loop = cells.len() >= SHORTEST_LOOP
            && BTreeSet::from_iter(cells).len() == cells.len()
            && links.all(|(&from, &to)| self.size.neighbours(from).any(|next| next == to));
        let value = |clue| match clue {
            Clue::Number(number) => Some(number),
            Clue::Letter(letter) => letters.as_ref()?.get(&letter).copied(),
        };
        let is_met =
            |(cell, clue)| !cells.contains(&cell) && value(clue) == Some(count_around(cell, cells));
        let values_differ = |letters: &BTreeMap<char, u8>| {
            BTreeSet::from_iter(letters.values()).len() == letters.len()
        };
        is_a_loop && self.placed_clues().all(is_met) && letters.as_ref().is_none_or(values_differ)
    }

    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        self.clue_for(cell, solution, &mut letters_of(solution))
            .map(|clue| self.extended(cell, clue))
    }

    fn with_clues(&self, cells: &[Cell], solution: &Solution) -> Box<dyn Clues> {
        let (mut puzzle, mut letters) = (self.clone(), letters_of(solution));
        for cell in self.size.cells().filter(|cell| cells.contains(cell)) {
            let clue = self.clue_for(cell, solution, &mut letters);
            puzzle.clues[self.size.index(cell)] = clue.or(self.clue(cell));
        }
        Box::new(puzzle)
    }

    fn clue_cells(&self) -> Vec<Cell> {
        self.placed_clues().map(|(cell, _)| cell).collect()
    }

    fn keeping(&self, kept: &[usize]) -> Option<Box<dyn Clues>> {
        let (cells, mut clues) = (self.clue_cells(), vec![None; self.clues.len()]);
        kept.iter().for_each(|&at| clues[self.size.index(cells[at])] = self.clue(cells[at]));
        Some(Box::new(Self::new(self.kind, self.size, clues)))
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

    /// The clue that is true of `solution` at a cell off its loop. A new letter joins `letters`.
    fn clue_for(
        &self,
        cell: Cell,
        solution: &Solution,
        letters: &mut BTreeMap<char, u8>,
    ) -> Option<Clue> {
        let Solution::Loop { cells, .. } = solution else { return None };
        if self.clue(cell).is_some() || cells.contains(&cell) {
            return None;
        }
        let count = count_around(cell, cells);
        if self.kind == Kind::Plain {
            return Some(Clue::Number(count));
        }
        let known = letters.iter().find(|&(_, &value)| value == count).map(|(&letter, _)| letter);
        let letter = known.or_else(|| ('A'..='Z').find(|letter| !letters.contains_key(letter)))?;
        letters.insert(letter, count);
        Some(Clue::Letter(letter))
    }
}

fn letters_of(solution: &Solution) -> BTreeMap<char, u8> {
    match solution {
        Solution::Loop { letters: Some(letters), .. } => letters.clone(),
        _ => BTreeMap::new(),
    }
}
