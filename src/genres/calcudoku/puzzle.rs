//! A Calcudoku's clues.

use serde::Serialize;

use super::cage::{Cage, Operations, Sign};
use super::info::{INFO, NAME};
use crate::base::{Cell, GridSize, Transform, fingerprint};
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

    /// A function from each cell to the position of its cage in `cages`.
    pub fn cage_finder(&self) -> impl Fn(Cell) -> usize + use<> {
        let mut positions = [[0_u8; LARGEST_SIDE]; LARGEST_SIDE];
        for (position, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|cell| positions[cell.row][cell.column] = position as u8);
        }
        move |cell| positions[cell.row][cell.column].into()
    }

    /// The side; then each cell's cage, numbered as they are met; then each cage's sign and target.
    fn encode(&self, transform: Transform, cage_of: impl Fn(Cell) -> usize, bytes: &mut Vec<u8>) {
        let mut numbers = [None; MOST_CELLS];
        let mut met = Vec::with_capacity(self.cages.len());
        bytes.push(self.side as u8);
        for position in transform.reading_order(self.size()).map(cage_of) {
            bytes.push(*numbers[position].get_or_insert_with(|| {
                met.push(&self.cages[position]);
                met.len() as u8
            }));
        }
        for cage in met {
            bytes.extend_from_slice(cage.sign.code().as_bytes());
            bytes.extend_from_slice(&cage.target.to_be_bytes());
        }
    }
}

impl Identified for CalcudokuPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    fn fingerprint(&self) -> u64 {
        let cage_of = self.cage_finder();
        fingerprint::of(NAME, Transform::all(), |transform, bytes| {
            self.encode(transform, &cage_of, bytes);
        })
    }
}
