//! A Killer Sudoku's clues, its id and its proof.

use serde::Serialize;

use super::info::{INFO, NAME};
use super::shape::Shape;
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::genres::cages::Owners;
use crate::genres::{GenreInfo, Identified, Provable};
use crate::solve::digits::{Givens, box_size};
use crate::solve::{Budget, Proof};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Cage {
    pub sum: u8,
    /// In reading order. The sum stands in the first.
    pub cells: Vec<Cell>,
}

impl Cage {
    pub fn new(sum: u8, mut cells: Vec<Cell>) -> Self {
        cells.sort_unstable();
        Self { sum, cells }
    }
}

#[derive(Clone, Serialize)]
pub(super) struct KillerPuzzle {
    #[serde(skip)]
    pub shape: &'static Shape,
    #[serde(rename = "rows")]
    pub givens: Givens,
    /// They tile the grid, and stand in the reading order of their first cells.
    pub cages: Vec<Cage>,
}

impl KillerPuzzle {
    /// `digits` has a given or 0 for each cell, or is empty.
    pub fn new(shape: &'static Shape, mut digits: Vec<u8>, mut cages: Vec<Cage>) -> Self {
        digits.resize(shape.size().area(), 0);
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        Self { shape, givens: Givens { size: shape.size(), digits }, cages }
    }

    pub fn owners(&self) -> Owners {
        Owners::new(self.shape.side, self.cages.iter().map(|cage| &cage.cells[..]))
    }

    /// Counts the solutions that have `givens` and meet `cages`.
    pub fn count(&self, givens: &[u8], cages: &[Cage], budget: &mut Budget) -> Proof {
        let (mut model, size) = (self.shape.model.clone(), self.size());
        for cage in cages {
            model.add_cage(cage.cells.iter().map(|&cell| size.index(cell)), cage.sum.into());
        }
        model.prove(givens, budget)
    }

    /// The cages' shapes, each one's sum, then each cell's given. Taking every digit from the side
    /// plus one keeps the rules, so of the two forms of the clues the lesser is written.
    fn encode(&self, transform: Transform, owners: &Owners, bytes: &mut Vec<u8>) {
        let (met, above) = (owners.encode(transform, bytes), self.shape.side as u8 + 1);
        let start = bytes.len();
        bytes.extend(met.iter().map(|&cage| self.cages[cage].sum));
        transform.reading_order(self.size()).for_each(|cell| bytes.push(self.givens.digit(cell)));
        let (sums, givens) = bytes[start..].split_at(met.len());
        let wholes = met.iter().map(|&cage| above * self.cages[cage].cells.len() as u8);
        let sums = wholes.zip(sums).map(|(whole, &sum)| whole.wrapping_sub(sum));
        let givens = givens.iter().map(|&it| if it == 0 { 0 } else { above.wrapping_sub(it) });
        let opposite: Vec<u8> = sums.chain(givens).collect();
        if opposite[..] < bytes[start..] {
            bytes[start..].copy_from_slice(&opposite);
        }
    }
}

impl Identified for KillerPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.givens.size
    }

    fn fingerprint(&self) -> u64 {
        let (owners, has_square_boxes) = (self.owners(), box_size(self.shape.side).is_square());
        let transforms = Transform::all().filter(|turn| has_square_boxes || !turn.transposes());
        fingerprint::of(NAME, transforms, |turn, bytes| self.encode(turn, &owners, bytes))
    }
}

impl Provable for KillerPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        self.count(&self.givens.digits, &self.cages, budget)
    }
}
