//! A Calcudoku's clues.

use serde::Serialize;

use super::cage::{Cage, Operations, Sign};
use super::info::{INFO, NAME};
use crate::base::{GridSize, Transform, fingerprint};
use crate::genres::cages::Owners;
use crate::genres::{GenreInfo, Identified};

pub(super) const LARGEST_SIDE: usize = 12;
pub(super) const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct CalcudokuPuzzle {
    #[serde(rename = "size")]
    pub side: usize,
    /// What a hidden sign may stand for. The rules say so, and the grade counts on it.
    #[serde(rename = "operations", skip_serializing_if = "Operations::are_all")]
    pub hidden: Operations,
    /// They tile the grid, and stand in the reading order of their first cells.
    pub cages: Vec<Cage>,
}

impl CalcudokuPuzzle {
    pub fn new(side: usize, hidden: Operations, mut cages: Vec<Cage>) -> Self {
        cages.sort_unstable_by_key(|cage| cage.cells[0]);
        let hides = cages.iter().any(|cage| cage.sign == Sign::Hidden);
        Self { side, hidden: if hides { hidden } else { Operations::ALL }, cages }
    }

    pub fn owners(&self) -> Owners {
        Owners::new(self.side, self.cages.iter().map(|cage| &cage.cells[..]))
    }
}

impl Identified for CalcudokuPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    /// The cages' shapes, then each one's sign and target.
    fn fingerprint(&self) -> u64 {
        let owners = self.owners();
        fingerprint::of(NAME, Transform::all(), |transform, bytes| {
            for cage in owners.encode(transform, bytes).into_iter().map(|it| &self.cages[it]) {
                bytes.extend_from_slice(cage.sign.code().as_bytes());
                bytes.extend_from_slice(&cage.target.to_be_bytes());
            }
        })
    }
}
