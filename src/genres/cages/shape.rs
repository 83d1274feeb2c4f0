//! Which cells belong together.

use crate::base::{Cell, GridSize, Transform};

pub(super) const LARGEST_SIDE: usize = 16;

/// For each cell of a square that is tiled by cages, the position of its cage in their list.
pub(crate) struct Owners {
    side: usize,
    positions: [[u8; LARGEST_SIDE]; LARGEST_SIDE],
}

impl Owners {
    pub fn new<'a>(side: usize, cages: impl Iterator<Item = &'a [Cell]>) -> Self {
        let mut positions = [[0; LARGEST_SIDE]; LARGEST_SIDE];
        for (position, cells) in cages.enumerate() {
            cells.iter().for_each(|cell| positions[cell.row][cell.column] = position as u8);
        }
        Self { side, positions }
    }

    pub fn of(&self, cell: Cell) -> usize {
        self.positions[cell.row][cell.column].into()
    }

    /// The start of an id: the side, then each cell's cage, numbered as they are met. It gives the
    /// cages' positions in that order, for their clues to follow.
    pub fn encode(&self, transform: Transform, bytes: &mut Vec<u8>) -> Vec<usize> {
        let mut numbers = [None; LARGEST_SIDE * LARGEST_SIDE];
        let mut met = Vec::with_capacity(self.side * self.side);
        bytes.push(self.side as u8);
        transform.reading_order(GridSize::square(self.side)).for_each(|cell| {
            bytes.push(*numbers[self.of(cell)].get_or_insert_with(|| {
                met.push(self.of(cell));
                met.len() as u8
            }));
        });
        met
    }
}

/// Splits `cells` into the groups that hang together side by side.
pub(crate) fn connected_groups(mut cells: Vec<Cell>, size: GridSize) -> Vec<Vec<Cell>> {
    let mut groups = Vec::new();
    while !cells.is_empty() {
        let mut group = vec![cells.remove(0)];
        let mut visited = 0;
        while let Some(&cell) = group.get(visited) {
            let touches = |other: &mut Cell| size.neighbours(cell).any(|next| next == *other);
            group.extend(cells.extract_if(.., touches));
            visited += 1;
        }
        groups.push(group);
    }
    groups
}
