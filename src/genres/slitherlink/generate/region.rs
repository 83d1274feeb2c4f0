//! A loop, held as the cells inside it, and how one is grown.

use crate::base::{Cell, GridSize, Random};
use crate::genres::slitherlink::info::LONGEST_SIDE;
use crate::solve::loops::can_flip;

/// How often each cell is offered a change of side while the loop is grown.
const TRIES_PER_CELL: usize = 24;
/// In 256: the chance of a change, by how many of the cell's sides are on the loop and at how many
/// of its corners the loop turns. A change reverses all of these, so it is likelier where it makes
/// the loop longer and more winding. The figures give the length and the turns of setters' loops.
const CHANCES: [[u64; 5]; 4] =
    [[0; 5], [256, 256, 216, 162, 121], [256, 225, 168, 126, 94], [256, 247, 184, 138, 103]];

#[derive(Clone)]
pub(super) struct Region {
    pub size: GridSize,
    /// Shifted one down and one along, so that the cells round the grid can be read too.
    rows: [u32; LONGEST_SIDE + 2],
}

impl Region {
    /// `cells` must have a single outline.
    pub fn of(size: GridSize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut region = Self { size, rows: [0; LONGEST_SIDE + 2] };
        cells.into_iter().for_each(|cell| region.flip(cell));
        region
    }

    /// A random loop that winds through the whole grid.
    pub fn grown(size: GridSize, random: &mut Random) -> Self {
        let mut region = Self::of(size, [Cell::new(size.height / 2, size.width / 2)]);
        for _ in 0..TRIES_PER_CELL * size.area() / 2 {
            // Each half of a draw gives a row, a column and a chance.
            let bits = random.bits();
            for draw in [bits & 0xffff_ffff, bits >> 32] {
                let part =
                    |shift: u32, count: usize| ((draw >> shift & 0xfff) as usize * count) >> 12;
                let cell = Cell::new(part(8, size.height), part(20, size.width));
                if region.can_flip(cell) && draw & 0xff < region.chance(cell) {
                    region.flip(cell);
                }
            }
        }
        region
    }

    fn chance(&self, cell: Cell) -> u64 {
        let turns = [cell.row, cell.row + 1].map(|row| {
            let level_edges = self.rows[row] ^ self.rows[row + 1];
            ((level_edges ^ level_edges >> 1) >> cell.column & 0b11).count_ones() as usize
        });
        CHANCES[usize::from(self.clue(cell))][turns[0] + turns[1]]
    }

    /// Whether a single loop is left if `cell` changes sides.
    pub fn can_flip(&self, cell: Cell) -> bool {
        can_flip(&self.rows[cell.row..cell.row + 3], cell.column)
    }

    fn flip(&mut self, cell: Cell) {
        self.rows[cell.row + 1] ^= 2 << cell.column;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row + 1] >> (cell.column + 1) & 1 != 0
    }

    /// How many of the cell's sides are on the loop.
    pub fn clue(&self, Cell { row, column }: Cell) -> u8 {
        let at = |down: usize, right: usize| (self.rows[row + down] >> (column + right) & 1) as u8;
        let inside = at(0, 1) + at(1, 0) + at(1, 2) + at(2, 1);
        if at(1, 1) == 1 { 4 - inside } else { inside }
    }

    /// Whether the loop runs along all four sides of the grid.
    pub fn fills_grid(&self) -> bool {
        let columns = self.rows.iter().fold(0, |all, row| all | row);
        columns.count_ones() as usize == self.size.width
            && self.rows[1..=self.size.height].iter().all(|&row| row != 0)
    }
}
