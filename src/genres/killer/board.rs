//! A Killer Sudoku with pencil marks. Each cage is a house, after the rows, columns and boxes.

use std::ops::Range;
use std::sync::Arc;

use super::puzzle::KillerPuzzle;
use super::shape::{Cells, Shape};
use crate::solve::digits::{Candidates, Contradiction, DigitSet, HouseKind};
use crate::solve::sums::Line;

pub(super) struct KillerBoard {
    pub shape: &'static Shape,
    pub grid: Candidates,
    /// These two have an entry for each cage.
    pub sums: Arc<[u8]>,
    pub cages: Arc<[Cells]>,
}

impl KillerBoard {
    pub fn new(puzzle: &KillerPuzzle) -> Self {
        let shape = puzzle.shape;
        let cages: Arc<[Cells]> = puzzle.cages.iter().map(|it| shape.set_of(&it.cells)).collect();
        let mut houses = shape.houses.clone();
        cages.iter().for_each(|cells| houses.add(HouseKind::Cage, cells.iter(), DigitSet::EMPTY));
        let grid = Candidates::with_givens(Arc::new(houses), shape.digits(), &puzzle.givens.digits);
        Self { shape, grid, sums: puzzle.cages.iter().map(|cage| cage.sum).collect(), cages }
    }

    /// The cages, by their numbers as houses, which is how the methods below know them.
    pub fn every_cage(&self) -> Range<usize> {
        self.shape.house_count()..self.grid.every_house().end
    }

    pub fn line(&self, cage: usize) -> Line<'_> {
        Line::new(&self.grid, &self.sums, cage)
    }

    pub fn cells_of(&self, cage: usize) -> Cells {
        self.cages[cage - self.shape.house_count()]
    }

    pub fn cage_of(&self, cell: usize) -> usize {
        self.grid.houses().of(cell).nth(3).map_or(0, |(cage, _)| cage)
    }

    /// The cages that have any of `cells`.
    pub fn cages_at(&self, cells: Cells) -> impl Iterator<Item = usize> + Clone {
        self.every_cage().filter(move |&cage| self.cells_of(cage).meets(cells))
    }

    /// The empty cells.
    pub fn open(&self) -> Cells {
        let rows = (0..self.shape.side).map(|row| u128::from(self.grid.open(row).bits()));
        Cells::from_bits(rows.rfold(0, |later, row| later << self.shape.side | row))
    }

    /// The candidates of `cells`, all together.
    pub fn options(&self, cells: Cells) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.grid.options(cell))
    }
}

impl AsMut<Candidates> for KillerBoard {
    fn as_mut(&mut self) -> &mut Candidates {
        &mut self.grid
    }
}

impl Clone for KillerBoard {
    fn clone(&self) -> Self {
        let (sums, cages) = (Arc::clone(&self.sums), Arc::clone(&self.cages));
        Self { shape: self.shape, grid: self.grid.clone(), sums, cages }
    }

    fn clone_from(&mut self, source: &Self) {
        if Arc::ptr_eq(&self.cages, &source.cages) {
            self.grid.clone_from(&source.grid);
        } else {
            *self = source.clone();
        }
    }
}

/// Where a wrong supposition ends.
pub(super) enum Impasse {
    Digits(Contradiction),
    BrokenCage(usize),
}
