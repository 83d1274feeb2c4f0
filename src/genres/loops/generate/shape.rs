//! A loop, held as the faces that it encloses.
//!
//! A face is the square between four cell centres, and is named by the first of the four. The loop
//! runs between each enclosed face and each other one, so flipping a face moves a short stretch.

use super::cells::{Cells, LONGEST_SIDE};
use crate::base::{Cell, GridSize, Symmetry};
use crate::genres::loops::values::Values;
use crate::solve::loops::can_flip;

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
        can_flip(&self.faces[face.row..face.row + 3], face.column).then(|| {
            let mut shape = *self;
            shape.faces[face.row + 1] ^= 2 << face.column;
            shape
        })
    }

    /// The cells of `row` that are linked to the cell on their right.
    pub fn links_across(&self, row: usize) -> u32 {
        (self.faces[row] ^ self.faces[row + 1]) >> 1
    }

    /// The cells of `row` that are linked to the cell below them.
    pub fn links_down(&self, row: usize) -> u32 {
        self.faces[row + 1] ^ self.faces[row + 1] >> 1
    }

    /// The cells on the loop.
    pub fn cells(&self) -> Cells {
        let mut on = Cells::default();
        for row in 0..self.size.height {
            let across = self.links_across(row);
            on.0[row] = across | across << 1 | self.links_down(row);
        }
        on
    }

    /// How many corners the loop has.
    pub fn turns(&self) -> usize {
        Cells::from_rows(|row| self.links_across(row) ^ self.links_across(row) << 1).len()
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
