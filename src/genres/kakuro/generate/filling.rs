//! A field full of digits, and the small changes that keep each run's digits different.

use crate::base::Random;
use crate::genres::kakuro::board::KakuroBoard;
use crate::genres::kakuro::puzzle::{Field, KakuroPuzzle};
use crate::solve::digits::DigitSet;
use crate::solve::sums::{DIGITS, combinations_of};

/// Long runs can leave a cell no digit. The first filling starts again this often.
const FIRST_FILLINGS: usize = 50;
/// How often a stall is mended from a cell beside it.
const NEIGHBOUR_PERCENT: usize = 40;
/// The looseness that a run gains by having more than one combination.
const SEVERAL_COMBINATIONS: usize = 4;

pub struct Filling {
    /// Its sums are always those of `digits`.
    pub board: KakuroBoard,
    /// In reading order, with 0 for a block.
    digits: Vec<u8>,
    /// The digits of each run.
    held: Vec<DigitSet>,
    cells: Vec<usize>,
    /// The digits of each run that the ladder found, and the cells that it left, when last noted.
    found: Vec<DigitSet>,
    unsolved: Vec<usize>,
}

/// `cell` and `digit` are a cell's new digit. Where a run held that already, its `partner` takes the
/// cell's old digit.
#[derive(Clone, Copy)]
pub struct Change {
    cell: usize,
    digit: u8,
    partner: Option<usize>,
}

impl Filling {
    pub fn new(field: &Field, random: &mut Random) -> Option<Self> {
        let digits = vec![0; field.size.area()];
        let board = KakuroBoard::new(&KakuroPuzzle::of_digits(field.clone(), &digits));
        let cells: Vec<usize> = field.white_cells().map(|cell| field.size.index(cell)).collect();
        let held = vec![DigitSet::EMPTY; board.sums.len()];
        let mut filling =
            Self { board, digits, found: held.clone(), held, unsolved: cells.clone(), cells };
        (0..FIRST_FILLINGS).any(|_| filling.fill(random).is_some()).then_some(filling)
    }

    fn fill(&mut self, random: &mut Random) -> Option<()> {
        self.digits.fill(0);
        self.held.fill(DigitSet::EMPTY);
        self.board.sums.fill(0);
        for index in 0..self.cells.len() {
            let cell = self.cells[index];
            self.write(cell, any_of(self.free(cell), random)?);
        }
        Some(())
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The white cells.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The digits that are in neither of the cell's runs.
    fn free(&self, cell: usize) -> DigitSet {
        self.board.runs_of(cell).fold(DIGITS, |free, run| free - self.held[run])
    }

    /// Writes a digit that is free, or 0 to empty the cell.
    fn write(&mut self, cell: usize, digit: u8) {
        let old = std::mem::replace(&mut self.digits[cell], digit);
        for run in self.board.runs_of(cell) {
            self.held[run] =
                ((self.held[run] - DigitSet::only(old)) | DigitSet::only(digit)) & DIGITS;
            self.board.sums[run] = self.board.sums[run] - old + digit;
        }
    }

    /// A random new digit for `cell`, if it can be given that one.
    pub fn propose(&self, cell: usize, random: &mut Random) -> Option<Change> {
        let old = self.digits[cell];
        let digit = any_of(DIGITS - DigitSet::only(old), random)?;
        let mut holding = self.board.runs_of(cell).filter(|&run| self.held[run].contains(digit));
        let Some(run) = holding.next() else { return Some(Change { cell, digit, partner: None }) };
        let partner = self.board.grid.houses()[run].cells().find(|&c| self.digits[c] == digit)?;
        let crossing = self.board.runs_of(partner).find(|&other| other != run)?;
        let is_free = holding.next().is_none() && !self.held[crossing].contains(old);
        is_free.then_some(Change { cell, digit, partner: Some(partner) })
    }

    /// Makes a change, and returns the one that undoes it.
    pub fn make(&mut self, change: Change) -> Change {
        let old = self.digits[change.cell];
        self.write(change.cell, 0);
        if let Some(partner) = change.partner {
            self.write(partner, old);
        }
        self.write(change.cell, change.digit);
        Change { digit: old, ..change }
    }

    /// Notes how far the ladder has come on the board.
    pub fn note_progress(&mut self) {
        let grid = &self.board.grid;
        self.found.iter_mut().enumerate().for_each(|(run, found)| *found = grid.placed(run));
        self.unsolved.clear();
        self.unsolved.extend(self.cells.iter().filter(|&&cell| grid.digit(cell).is_none()));
    }

    /// A cell that the ladder left or, now and then, one that shares a run with it.
    pub fn troubled_cell(&self, random: &mut Random) -> Option<usize> {
        let cell = *random.pick(&self.unsolved)?;
        if !random.chance(NEIGHBOUR_PERCENT, 100) {
            return Some(cell);
        }
        let run = &self.board.grid.houses()[self.board.runs_of(cell).nth(random.below(2))?];
        Some(run.cell(random.below(run.len())))
    }

    /// How little a run's sum gives away: its combinations that hold the digits found so far, and
    /// the digits in those.
    fn looseness(&self, run: usize) -> usize {
        let found = self.found[run] & self.held[run];
        let sets = combinations_of(self.board.sums[run], self.held[run].len()).iter();
        let sets = sets.filter(|&&set| found.is_subset_of(set));
        let (count, digits) = sets.fold((0, found), |(count, all), &set| (count + 1, all | set));
        count + (digits - found).len() + if count > 1 { SEVERAL_COMBINATIONS } else { 0 }
    }

    /// How much `change` would loosen the sums; below zero if it tightens them. This is a guide
    /// that is far quicker than asking the ladder.
    pub fn loosening(&mut self, change: Change) -> isize {
        let looseness = |filling: &Self| {
            let cells = change.partner.into_iter().chain([change.cell]);
            let runs = cells.flat_map(|cell| filling.board.runs_of(cell));
            runs.map(|run| filling.looseness(run) as isize).sum::<isize>()
        };
        let before = looseness(self);
        let undo = self.make(change);
        let after = looseness(self);
        self.make(undo);
        after - before
    }

    /// Tries `changes` changes, and makes those that do not loosen the sums.
    pub fn tighten(&mut self, changes: usize, random: &mut Random) {
        for _ in 0..changes {
            let cell = self.cells[random.below(self.cells.len())];
            if let Some(change) = self.propose(cell, random)
                && self.loosening(change) <= 0
            {
                self.make(change);
            }
        }
    }
}

fn any_of(digits: DigitSet, random: &mut Random) -> Option<u8> {
    digits.iter().nth(random.below(digits.len()))
}
