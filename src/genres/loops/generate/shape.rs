//! A loop, held as the faces that it encloses.
//!
//! A face is the square between four cell centres, and is named by the first of the four. The loop
//! runs between each enclosed face and each other one, so flipping a face moves a short stretch.

use super::cells::{Cells, LONGEST_SIDE};
use crate::base::{Cell, GridSize, Symmetry};
use crate::genres::loops::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub size: GridSize,
    /// Shifted one down and one along, so that the faces outside the grid can be read too.
    faces: [u32; LONGEST_SIDE + 1],
}

impl Shape {
    /// The outline of `faces`, which must have just one.
    pub fn enclosing(size: GridSize, faces: impl IntoIterator<Item = Cell>) -> Self {
        let mut shape = Self { size, faces: [0; LONGEST_SIDE + 1] };
        for face in faces {
            shape.faces[face.row + 1] |= 2 << face.column;
        }
        shape
    }

    /// The faces of a grid of `size` form a grid of this size.
    pub fn face_grid(size: GridSize) -> GridSize {
        GridSize { width: size.width - 1, height: size.height - 1 }
    }

    /// Flips `face` and its partner, unless that would leave anything but a single loop.
    pub fn flipped(&self, face: Cell, symmetry: Symmetry) -> Option<Self> {
        let partner = symmetry.partner(face, Self::face_grid(self.size));
        let shape = self.flipped_alone(face)?;
        if partner == face { Some(shape) } else { shape.flipped_alone(partner) }
    }

    fn flipped_alone(&self, face: Cell) -> Option<Self> {
        let rows = &self.faces[face.row..face.row + 3];
        let block = rows.iter().fold(0, |block, row| block << 3 | (row >> face.column & 7));
        CAN_FLIP[block as usize].then(|| {
            let mut shape = *self;
            shape.faces[face.row + 1] ^= 2 << face.column;
            shape
        })
    }

    /// The cells that are linked to the cell on their right.
    pub fn links_across(&self) -> Cells {
        Cells::from_rows(|row| (self.faces[row] ^ self.faces[row + 1]) >> 1)
    }

    /// The cells that are linked to the cell below them.
    pub fn links_down(&self) -> Cells {
        Cells::from_rows(|row| self.faces[row + 1] ^ self.faces[row + 1] >> 1)
    }

    /// The cells on the loop.
    pub fn cells(&self) -> Cells {
        let (across, down) = (self.links_across().0, self.links_down().0);
        Cells::from_rows(|row| across[row] | across[row] << 1 | down[row])
    }

    /// Each cell off the loop, with the clue that it would show.
    pub fn counts(&self) -> impl Iterator<Item = (Cell, u32)> + use<> {
        let on = self.cells();
        let off = Cells::all(self.size).without(&on);
        off.iter().map(move |cell| (cell, on.count_around(cell)))
    }

    /// The values that clues can show.
    pub fn values(&self) -> Values {
        self.counts().fold(Values::EMPTY, |values, (_, count)| values | Values::only(count))
    }
}

/// For each 3×3 block of faces, whether its middle can flip: the eight around it must be one
/// stretch inside and one outside, neither of them a lone corner.
const CAN_FLIP: [bool; 512] = {
    const RING: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
    const SIDES: usize = 0b010_101_010;
    let mut table = [false; 512];
    let mut block = 0;
    while block < table.len() {
        let (mut changes, mut step) = (0, 0);
        while step < RING.len() {
            changes += (block >> RING[step] ^ block >> RING[(step + 1) % RING.len()]) & 1;
            step += 1;
        }
        table[block] = changes == 2 && block & SIDES != 0 && block & SIDES != SIDES;
        block += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn flips_reach_every_loop_and_nothing_else() {
        let size = GridSize::square(4);
        let mut unexplored = vec![Shape::enclosing(size, [Cell::new(0, 0)])];
        let mut seen = BTreeSet::new();
        while let Some(shape) = unexplored.pop() {
            if seen.insert(shape.faces) {
                let faces = Shape::face_grid(size).cells();
                unexplored.extend(faces.filter_map(|face| shape.flipped(face, Symmetry::None)));
            }
        }
        // The number of cycles in a 4×4 grid graph.
        assert_eq!(seen.len(), 213);
    }

    #[test]
    fn a_clue_counts_the_loop_cells_around_it() {
        let shape = Shape::enclosing(GridSize::square(4), GridSize::square(2).cells());
        let counts: Vec<u32> = shape.counts().map(|(_, count)| count).collect();
        assert_eq!(counts, [2, 8, 3, 2, 2, 3, 2, 1]);
    }
}
