//! A second loop that differs from the first by a few faces. Half of the clues that cannot be spared
//! are needed against one of these, and finding it takes far less than a solve that stalls.

use super::cells::Cells;
use super::shape::Shape;
use crate::base::{Cell, Symmetry};

/// Each more finds few detours that these do not, and takes several times as long.
const MOST_FLIPS: usize = 3;

/// Whether a detour beside `cell` keeps off the `clued` cells, and leaves them their counts.
pub(super) fn exists(shape: &Shape, clued: &Cells, cell: Cell) -> bool {
    let search = Search { first: shape, on: shape.cells(), clued };
    search.flips(shape, cell, 2, MOST_FLIPS)
}

struct Search<'a> {
    first: &'a Shape,
    on: Cells,
    clued: &'a Cells,
}

impl Search<'_> {
    /// Tries each face from `reach` before `near` to one after it, and then those beside that one.
    fn flips(&self, shape: &Shape, near: Cell, reach: usize, flips_left: usize) -> bool {
        let faces = Shape::face_grid(shape.size);
        let span = |at: usize, end: usize| at.saturating_sub(reach)..end.min(at + 2);
        let is_detour = |face: Cell| {
            shape.flipped(face, Symmetry::None).is_some_and(|next| {
                let on = next.cells();
                next != *self.first
                    && (0..shape.size.height).all(|row| on.0[row] & self.clued.0[row] == 0)
                    && (self.keeps_counts(&on) || self.flips(&next, face, 1, flips_left - 1))
            })
        };
        flips_left > 0
            && span(near.row, faces.height)
                .any(|row| span(near.column, faces.width).any(|at| is_detour(Cell::new(row, at))))
    }

    fn keeps_counts(&self, on: &Cells) -> bool {
        let changed = Cells::from_rows(|row| on.0[row] ^ self.on.0[row]).widened();
        let touched = Cells::from_rows(|row| changed.0[row] & self.clued.0[row]);
        touched.iter().all(|cell| on.count_around(cell) == self.on.count_around(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::GridSize;

    #[test]
    fn a_detour_needs_cells_that_no_clue_counts() {
        let shape = Shape::enclosing(GridSize::square(4), GridSize::square(2).cells());
        let has_one = |clued: &[(usize, usize)]| {
            let clued = clued.iter().map(|&(row, column)| Cell::new(row, column)).collect();
            exists(&shape, &clued, Cell::new(3, 1))
        };
        assert!(has_one(&[(1, 1), (1, 3)]));
        assert!(!has_one(&[(1, 1), (1, 3), (3, 1)]));
    }
}
