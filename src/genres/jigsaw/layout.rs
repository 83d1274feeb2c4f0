//! A grid's regions, with all that follows from them alone.

use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

use super::leftovers::Band;
use crate::base::{Cell, GridSize};
use crate::solve::counter::Model;
use crate::solve::digits::{DigitSet, Houses};

/// It serialises as rows with a letter for each cell's region.
pub(super) struct Layout {
    /// The rows, the columns, then the regions in the order of their first cells.
    pub houses: Arc<Houses>,
    pub model: Model,
    bands: OnceLock<Vec<Band>>,
}

impl Layout {
    /// `regions` tile a square, with as many cells in each as there are regions.
    pub fn new(mut regions: Vec<Vec<Cell>>) -> Self {
        let side = regions.len();
        regions.sort_by_key(|cells| cells.iter().min().copied());
        let mut numbers = vec![0; side * side];
        for (number, cells) in (0..).zip(&regions) {
            cells.iter().for_each(|&cell| numbers[GridSize::square(side).index(cell)] = number);
        }
        let houses = Houses::with_regions(side, &numbers);
        Self {
            model: Model::of_houses(&houses, side),
            houses: Arc::new(houses),
            bands: OnceLock::new(),
        }
    }

    pub fn size(&self) -> GridSize {
        self.houses.size()
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size().width as u8)
    }

    /// The number of the region that `cell` is in, from 0.
    pub fn region_of(&self, cell: Cell) -> usize {
        self.houses.box_of(self.size().index(cell)) - self.houses.boxes().start
    }

    pub fn regions(&self) -> Vec<Vec<Cell>> {
        let cells =
            |house: usize| self.houses[house].cells().map(|it| self.size().cell(it)).collect();
        self.houses.boxes().map(cells).collect()
    }

    /// Where the law of leftovers applies.
    pub fn bands(&self) -> &[Band] {
        self.bands.get_or_init(|| Band::all(&self.houses))
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let side = self.size().width;
        let letter = |row, column| char::from(b'a' + self.region_of(Cell::new(row, column)) as u8);
        let row = |row| (0..side).map(|column| letter(row, column)).collect::<String>();
        serializer.collect_seq((0..side).map(row))
    }
}
