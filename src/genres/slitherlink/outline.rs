//! A loop as the outline of the cells inside it, and as the edges that it takes.

use super::lattice::dots;
use crate::base::{Cell, GridSize};
use crate::solve::Solution;
use crate::solve::lattice::{Plane, Point};

/// The loop round `inside`, which is in reading order; `None` unless it has just one outline.
pub(super) fn around(inside: &[Cell]) -> Option<Solution> {
    let has = |row: usize, column: usize| inside.binary_search(&Cell::new(row, column)).is_ok();
    // Clockwise, with the inside on the right.
    let onward = |&Cell { row, column }: &Cell| {
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let next = match [has(above, left), has(above, column), has(row, left), has(row, column)] {
            [true, false, false, true] | [false, true, true, false] => return None,
            [_, false, _, true] => Cell::new(row, column + 1),
            [_, _, true, false] => Cell::new(row + 1, column),
            [true, _, false, _] => Cell::new(row, left),
            _ => Cell::new(above, column),
        };
        (next != inside[0]).then_some(next)
    };
    let solution =
        Solution::of_outline(std::iter::successors(inside.first().copied(), onward).collect());
    let Solution::Outline { corners } = &solution else { return None };
    let (first, last) = (corners.first()?, corners.last()?);
    let is_closed = (first.row + 1, first.column) == (last.row, last.column);
    (is_closed && solution.enclosed() == inside).then_some(solution)
}

/// The dots and edges of `solution`, if it is one closed loop in a grid of `size`.
pub(super) fn track(solution: &Solution, size: GridSize) -> Option<Plane> {
    const SHORTEST_LOOP: usize = 4;
    let Solution::Outline { corners } = solution else { return None };
    let mut track = Plane::EMPTY;
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if !dots(size).neighbours(from).any(|next| next == to) || track.contains(Point::of(to)) {
            return None;
        }
        track.insert(Point::of(to));
        track.insert(Point::of(from).halfway_to(Point::of(to)));
    }
    (corners.len() >= SHORTEST_LOOP).then_some(track)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn just_the_sets_of_cells_with_one_outline_have_a_loop() {
        let size = GridSize::square(3);
        let loops = (0..1 << size.area()).filter_map(|bits| {
            around(&Vec::from_iter(size.cells().filter(|&it| bits >> size.index(it) & 1 != 0)))
        });
        // The number of cycles in a 4×4 grid graph.
        assert_eq!(loops.inspect(|it| assert!(track(it, size).is_some())).count(), 213);
    }
}
