//! The three sizes of grid, each with its houses and the zones that the rule of 45 adds up.

use std::sync::OnceLock;

use crate::base::bits::Set;
use crate::base::{Cell, GridSize, Result};
use crate::genres::lacking;
use crate::solve::counter::Model;
use crate::solve::digits::{DigitSet, Houses, box_size};

pub(super) const SIDES: [usize; 3] = [4, 6, 9];
pub(super) const LARGEST_SIDE: usize = 9;
pub(super) const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;
/// The most houses that are added up together. A wider band at the edge of the grid has the same
/// border as the narrow one beside it.
const LARGEST_ZONE: usize = 4;

/// Cells, by their positions in reading order.
pub(super) type Cells = Set<usize, u128>;
/// Rows, columns and boxes, by their numbers as houses.
pub(super) type HouseSet = Set<usize, u32>;

/// Positions in a shape's list of zones.
pub(super) type ZoneSet = Set<usize, u128>;

/// A house, or some of one kind that lie side by side.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub houses: HouseSet,
    pub cells: Cells,
}

pub(super) struct Shape {
    pub side: usize,
    /// The rows, the columns, then the boxes. A board adds its cages after them.
    pub houses: Houses,
    /// Each house alone, in the same order, and then the larger zones.
    pub zones: Vec<Zone>,
    /// For each cell, its row, column and box.
    pub houses_of: Vec<HouseSet>,
    /// For each cell, the zones that it lies in.
    pub zones_of: Vec<ZoneSet>,
    /// Sudoku's rules, for the counter.
    pub model: Model,
}

impl Shape {
    /// The shape of a grid, or its refusal by name.
    pub fn of(size: GridSize) -> Result<&'static Self> {
        static SHAPES: [OnceLock<Shape>; SIDES.len()] = [const { OnceLock::new() }; SIDES.len()];
        match SIDES.iter().position(|&side| GridSize::square(side) == size) {
            Some(index) => Ok(SHAPES[index].get_or_init(|| Self::new(size.width))),
            None => Err(lacking(&format!("{size} Killer Sudoku")).help("it has 4×4, 6×6 and 9×9")),
        }
    }

    fn new(side: usize) -> Self {
        let houses = Houses::boxed(side);
        let mut zones: Vec<Zone> = Vec::new();
        for set in (0..3 * side).map(HouseSet::only).chain(bands(side)).chain(blocks(side)) {
            let cells = set.iter().flat_map(|house| houses[house].cells()).collect();
            if zones.iter().all(|zone| zone.cells != cells) {
                zones.push(Zone { houses: set, cells });
            }
        }
        let houses_of = (0..side * side).map(|cell| houses.of(cell).map(|it| it.0).collect());
        let (houses_of, model) = (houses_of.collect(), Model::of_houses(&houses, side));
        let zones_at =
            |cell| (0..zones.len()).filter(|&it| zones[it].cells.contains(cell)).collect();
        let zones_of = (0..side * side).map(zones_at).collect();
        Self { side, houses, zones, houses_of, zones_of, model }
    }

    pub fn size(&self) -> GridSize {
        GridSize::square(self.side)
    }

    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.side as u8)
    }

    /// How many rows, columns and boxes there are.
    pub fn house_count(&self) -> usize {
        3 * self.side
    }

    pub fn cells_of(&self, house: usize) -> Cells {
        self.zones[house].cells
    }

    pub fn set_of(&self, cells: &[Cell]) -> Cells {
        cells.iter().map(|&cell| self.size().index(cell)).collect()
    }

    pub fn locate(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|cell| self.size().cell(cell)).collect()
    }
}

/// Neighbouring rows, and neighbouring columns.
fn bands(side: usize) -> impl Iterator<Item = HouseSet> {
    (2..=LARGEST_ZONE.min(side / 2)).flat_map(move |width| {
        let firsts = (0..=side - width).flat_map(move |offset| [offset, side + offset]);
        firsts.map(move |first| (first..first + width).collect())
    })
}

/// Boxes that hang together and fit in a square of four.
fn blocks(side: usize) -> impl Iterator<Item = HouseSet> {
    const PATTERNS: [u8; 9] =
        [0b0011, 0b1100, 0b0101, 0b1010, 0b0111, 0b1011, 0b1101, 0b1110, 0b1111];
    let GridSize { width: down, height: across } = box_size(side);
    let corners = GridSize { width: across - 1, height: down - 1 }.cells();
    let patterns = PATTERNS.into_iter().filter(move |it| 2 * it.count_ones() as usize <= side);
    patterns.flat_map(move |pattern| {
        corners.clone().map(move |Cell { row, column }| {
            let parts = (0..4).filter(|part| pattern >> part & 1 == 1);
            parts.map(|part| 2 * side + (row + part / 2) * across + column + part % 2).collect()
        })
    })
}
