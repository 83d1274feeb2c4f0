//! A Futoshiki's givens and signs, as the rest of the program sees them.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::info::{INFO, MOST_CELLS};
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::genres::{GenreInfo, Identified, Provable};
use crate::solve::counter::Model;
use crate::solve::digits::Givens;
use crate::solve::{Budget, Proof};

/// Two neighbours by their indices, the smaller digit's first.
pub(super) type Sign = [usize; 2];

pub(super) struct FutoshikiPuzzle {
    pub givens: Givens,
    /// Sorted, so that the order in which they were typed does not change the grade.
    pub signs: Vec<Sign>,
}

impl FutoshikiPuzzle {
    pub fn new(side: usize, digits: Vec<u8>, mut signs: Vec<Sign>) -> Self {
        signs.sort_unstable();
        signs.dedup();
        Self { givens: Givens { size: GridSize::square(side), digits }, signs }
    }

    pub fn side(&self) -> usize {
        self.givens.size.width
    }

    pub fn sign_cells(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.signs.iter().map(|sign| sign.map(|cell| self.size().cell(cell)))
    }

    pub fn is_less(&self, smaller: usize, larger: usize) -> bool {
        self.signs.binary_search(&[smaller, larger]).is_ok()
    }

    pub fn model(&self) -> Model {
        let mut model = Model::latin(self.side());
        self.signs.iter().for_each(|&[smaller, larger]| model.add_less(smaller, larger));
        model
    }
}

impl Serialize for FutoshikiPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("rows", &self.givens)?;
        map.serialize_entry("less", &self.sign_cells().collect::<Vec<_>>())?;
        map.end()
    }
}

impl Identified for FutoshikiPuzzle {
    fn genre(&self) -> &'static GenreInfo {
        &INFO
    }

    fn size(&self) -> GridSize {
        self.givens.size
    }

    /// Two bytes for each clue, sorted: a given's cell and 128 plus its digit, or a sign's cells.
    /// Counting the digits from the top and turning every sign gives the same puzzle.
    fn fingerprint(&self) -> u64 {
        let (size, mut is_reversed, mut clues) = (self.size(), false, Vec::new());
        let twice = Transform::all().flat_map(|transform| [transform; 2]);
        fingerprint::of(INFO.name, twice, |transform, bytes| {
            let mut moved = [0; MOST_CELLS];
            let order = (0..).zip(transform.reading_order(size));
            order.for_each(|(place, cell)| moved[size.index(cell)] = place);
            let name = |digit| if is_reversed { size.width as u8 + 1 - digit } else { digit };
            let givens = self.givens.digits.iter().zip(moved).filter(|given| *given.0 != 0);
            clues.extend(givens.map(|(&digit, cell)| [cell, 128 + name(digit)]));
            let ends = if is_reversed { [1, 0] } else { [0, 1] };
            clues.extend(self.signs.iter().map(|sign| ends.map(|end| moved[sign[end]])));
            clues.sort_unstable_by_key(|&clue| u16::from_be_bytes(clue));
            bytes.push(size.width as u8);
            bytes.extend(clues.drain(..).flatten());
            is_reversed = !is_reversed;
        })
    }
}

impl Provable for FutoshikiPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        self.model().prove(&self.givens.digits, budget)
    }
}
