//! The geometry of a digit puzzle: the groups of cells in which no digit repeats.

use super::{DigitSet, Slots};
use crate::base::{Cell, GridSize};
use crate::text::{Strings, say};

/// The most cells in a house.
pub(super) const LONGEST: usize = 12;
/// The most houses that a cell is in.
const MOST_PER_CELL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A part of a row.
    Across,
    /// A part of a column.
    Down,
}

#[derive(Clone, Debug)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// The digits that the rules alone put in it.
    pub required: DigitSet,
    len: u8,
    cells: [u16; LONGEST],
}

impl House {
    pub fn len(&self) -> usize {
        usize::from(self.len)
    }

    pub fn cell(&self, slot: usize) -> usize {
        usize::from(self.cells[slot])
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cells[..self.len()].iter().map(|&cell| usize::from(cell))
    }

    pub fn cells_at(&self, slots: Slots) -> impl Iterator<Item = usize> + Clone {
        slots.iter().map(|slot| self.cell(slot))
    }
}

/// The houses of one cell, and its position in each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Memberships {
    /// Spare entries repeat the first, so that marking all of them needs no branch.
    pub houses: [u16; MOST_PER_CELL],
    slots: [u8; MOST_PER_CELL],
    len: u8,
}

#[derive(Clone, Debug)]
pub(crate) struct Houses {
    size: GridSize,
    houses: Vec<House>,
    pub(super) memberships: Vec<Memberships>,
}

impl Houses {
    /// A grid with no houses yet. A cell that stays outside all of them is a block.
    pub fn new(size: GridSize) -> Self {
        Self { size, houses: Vec::new(), memberships: vec![Memberships::default(); size.area()] }
    }

    /// A square whose rows are houses 0 to `side` − 1, and whose columns come next.
    pub fn lines(side: usize, required: DigitSet) -> Self {
        let mut houses = Self::new(GridSize::square(side));
        for row in 0..side {
            houses.add(HouseKind::Row, (0..side).map(|column| row * side + column), required);
        }
        for column in 0..side {
            houses.add(HouseKind::Column, (0..side).map(|row| row * side + column), required);
        }
        houses
    }

    /// Adds a house of up to 12 cells, each of which is in at most two others.
    pub fn add(
        &mut self,
        kind: HouseKind,
        cells: impl IntoIterator<Item = usize>,
        required: DigitSet,
    ) {
        let index = self.houses.len() as u16;
        let mut house = House { kind, required, len: 0, cells: [0; LONGEST] };
        for cell in cells {
            let member = &mut self.memberships[cell];
            if member.len == 0 {
                member.houses.fill(index);
            }
            member.houses[usize::from(member.len)] = index;
            member.slots[usize::from(member.len)] = house.len;
            member.len += 1;
            house.cells[house.len()] = cell as u16;
            house.len += 1;
        }
        self.houses.push(house);
    }

    pub fn size(&self) -> GridSize {
        self.size
    }

    pub fn all(&self) -> &[House] {
        &self.houses
    }

    /// The houses that `cell` is in, each with the cell's position in it.
    pub fn of(&self, cell: usize) -> impl ExactSizeIterator<Item = (usize, usize)> + use<> {
        let Memberships { houses, slots, len } = self.memberships[cell];
        (0..usize::from(len)).map(move |i| (usize::from(houses[i]), usize::from(slots[i])))
    }

    /// "row 3", "the top left box", "the across run at r2c3".
    pub fn name(&self, house: usize, strings: &Strings) -> String {
        let house = &self[house];
        let first = self.size.cell(house.cell(0));
        match house.kind {
            HouseKind::Row => say!(strings, "common.row", number = first.row + 1),
            HouseKind::Column => say!(strings, "common.column", number = first.column + 1),
            HouseKind::Across => say!(strings, "digits.across", cell = strings.cell(first)),
            HouseKind::Down => say!(strings, "digits.down", cell = strings.cell(first)),
            HouseKind::Box => {
                self.name_box(first, self.size.cell(house.cell(house.len() - 1)), strings)
            }
        }
    }

    fn name_box(&self, first: Cell, last: Cell, strings: &Strings) -> String {
        let third = |is_first, is_last| if is_first { 0 } else { 1 + u8::from(is_last) };
        let band = third(first.row == 0, last.row + 1 == self.size.height);
        let stack = third(first.column == 0, last.column + 1 == self.size.width);
        say!(
            strings,
            match (band, stack) {
                (0, 0) => "digits.boxes.top-left",
                (0, 1) => "digits.boxes.top-middle",
                (0, _) => "digits.boxes.top-right",
                (1, 0) => "digits.boxes.middle-left",
                (1, 1) => "digits.boxes.middle-middle",
                (1, _) => "digits.boxes.middle-right",
                (_, 0) => "digits.boxes.bottom-left",
                (_, 1) => "digits.boxes.bottom-middle",
                (_, _) => "digits.boxes.bottom-right",
            }
        )
    }
}

impl std::ops::Index<usize> for Houses {
    type Output = House;

    fn index(&self, house: usize) -> &House {
        &self.houses[house]
    }
}
