//! The geometry of a digit puzzle: the groups of cells in which no digit repeats.

use std::ops::Range;
use std::sync::OnceLock;

use super::{CellSet, DigitSet, Slots};
use crate::base::{Cell, GridSize};
use crate::text::{Strings, say};

/// The most cells in a house.
pub(crate) const LONGEST: usize = 16;
/// The most houses that a cell is in.
const MOST_PER_CELL: usize = 6;
/// The most that the cells of most genres are in.
const USUAL_PER_CELL: usize = 3;
/// In a larger grid there are too many boxes to name by words such as "top left".
const LARGEST_WITH_NAMED_BOXES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    /// A box of any shape.
    Region,
    Cage,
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
    /// Spare entries repeat the first, so that visiting the usual number needs no branch.
    houses: [u16; MOST_PER_CELL],
    slots: [u8; MOST_PER_CELL],
    len: u8,
}

impl Memberships {
    /// Visits each house, some of them more than once.
    #[inline]
    pub fn each(&self, mut visit: impl FnMut(usize)) {
        self.houses[..USUAL_PER_CELL].iter().for_each(|&house| visit(house.into()));
        if usize::from(self.len) > USUAL_PER_CELL {
            let others = &self.houses[USUAL_PER_CELL..self.len.into()];
            others.iter().for_each(|&house| visit(house.into()));
        }
    }
}

/// Which cells see one another.
#[derive(Clone, Debug)]
pub(crate) struct Sight {
    pub house_cells: Vec<CellSet>,
    /// For each cell, the others that share a house with it.
    pub peers: Vec<CellSet>,
}

/// The sides of ordinary Sudokus.
pub(crate) const BOXED_SIDES: [usize; 5] = [4, 6, 9, 12, 16];

/// The boxes of an ordinary Sudoku: square if they can be, and else wider than they are high.
pub(crate) fn box_size(side: usize) -> GridSize {
    GridSize { width: side / side.isqrt(), height: side.isqrt() }
}

#[derive(Clone, Debug)]
pub(crate) struct Houses {
    size: GridSize,
    houses: Vec<House>,
    pub(super) memberships: Vec<Memberships>,
    sight: OnceLock<Sight>,
}

impl Houses {
    /// A grid with no houses yet. A cell that stays outside all of them is a block.
    pub fn new(size: GridSize) -> Self {
        let memberships = vec![Memberships::default(); size.area()];
        Self { size, houses: Vec::new(), memberships, sight: OnceLock::new() }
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

    /// A Sudoku's rows, columns and boxes, in that order.
    pub fn boxed(side: usize) -> Self {
        let (size, GridSize { width, height }) = (GridSize::square(side), box_size(side));
        // As many boxes stand side by side as a box has rows.
        let boxes = size.cells().map(|cell| cell.row / height * height + cell.column / width);
        Self::divided(side, HouseKind::Box, &boxes.map(|it| it as u8).collect::<Vec<_>>())
    }

    /// The same with `regions` for boxes: for each cell, a number below `side` that as many have.
    pub fn with_regions(side: usize, regions: &[u8]) -> Self {
        Self::divided(side, HouseKind::Region, regions)
    }

    fn divided(side: usize, kind: HouseKind, numbers: &[u8]) -> Self {
        let digits = DigitSet::up_to(side as u8);
        let mut houses = Self::lines(side, digits);
        for number in 0..side as u8 {
            houses.add(kind, (0..numbers.len()).filter(|&cell| numbers[cell] == number), digits);
        }
        houses
    }

    /// Adds a house of up to 16 cells, each of which is in at most five others.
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
        self.sight.take();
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

    /// The rows and columns, of houses that began as [`Self::lines`].
    pub fn rows_and_columns(&self) -> Range<usize> {
        0..2 * self.size.width
    }

    /// The boxes, of houses that began as [`Self::boxed`] or [`Self::with_regions`].
    pub fn boxes(&self) -> Range<usize> {
        2 * self.size.width..3 * self.size.width
    }

    /// The one of those that `cell` is in.
    pub fn box_of(&self, cell: usize) -> usize {
        self.memberships[cell].houses[2].into()
    }

    /// It is worked out when it is first needed, for a grid of up to 256 cells.
    pub fn sight(&self) -> &Sight {
        self.sight.get_or_init(|| {
            let house_cells: Vec<CellSet> =
                self.houses.iter().map(|house| house.cells().collect()).collect();
            let peers = (0..self.size.area()).map(|cell| {
                let houses = self.of(cell).map(|(house, _)| house_cells[house]);
                houses.fold(CellSet::EMPTY, |all, cells| all | cells) - CellSet::only(cell)
            });
            Sight { peers: peers.collect(), house_cells }
        })
    }

    /// Whether no house has one of `digits` twice, or one that it has no use for. They are a digit
    /// or 0 for each cell.
    pub fn allow(&self, digits: &[u8]) -> bool {
        self.houses.iter().all(|house| {
            let is_full = house.required.len() == house.len();
            let mut free = if is_full { house.required } else { DigitSet::up_to(LONGEST as u8) };
            house.cells().map(|cell| digits[cell]).filter(|&digit| digit != 0).all(|digit| {
                let is_free = usize::from(digit) <= LONGEST && free.contains(digit);
                free -= DigitSet::only(digit.min(LONGEST as u8));
                is_free
            })
        })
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
            HouseKind::Region => say!(strings, "digits.region", cell = strings.cell(first)),
            HouseKind::Cage => say!(strings, "digits.cage", cell = strings.cell(first)),
            HouseKind::Box if self.size.width > LARGEST_WITH_NAMED_BOXES => {
                say!(strings, "digits.box", cell = strings.cell(first))
            }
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
