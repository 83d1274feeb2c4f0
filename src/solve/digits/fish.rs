//! Fish: one digit, in some rows and as many columns.
//!
//! If two rows must each hold a digit, and it fits only the same two columns in both, then those
//! rows give both columns their digit, and it leaves the rest of the two columns (an X-wing). The
//! same goes for three rows (a swordfish) or four, and with rows and columns exchanged.

use super::subsets::Family;
use super::{Candidates, Deduction, DigitSet, Slots};

/// Finds fish of `order` lines, in a grid whose houses began as [`super::Houses::lines`].
pub(crate) fn find<M: From<Deduction>>(grid: &Candidates, order: usize, moves: &mut Vec<M>) {
    find_among(grid, order, 0, moves);
}

/// The same, but for those that are a smaller fish in the digit's other lines.
pub(crate) fn simplest<M: From<Deduction>>(grid: &Candidates, order: usize, moves: &mut Vec<M>) {
    find_among(grid, order, 2 * order, moves);
}

/// Only for digits that the `fewest` lines or more still need.
fn find_among<M: From<Deduction>>(
    grid: &Candidates,
    order: usize,
    fewest: usize,
    moves: &mut Vec<M>,
) {
    let side = grid.houses().size().width;
    for (in_rows, first) in [(true, 0), (false, side)] {
        let needed = (0..side).fold(DigitSet::EMPTY, |all, line| all | grid.needed(first + line));
        for digit in needed.iter() {
            let lines = (0..side).filter(|line| grid.needed(first + line).contains(digit));
            if lines.clone().count() < fewest {
                continue;
            }
            let mut family = Family::new(order);
            for line in lines {
                family.offer(line, grid.places(first + line, DigitSet::only(digit)).bits().into());
            }
            family.each_closed_group(|lines, crossings| {
                let [lines, crossings] = [lines, crossings].map(|it| Slots::from_bits(it as u16));
                let fish = Deduction::Fish { digit, in_rows, lines, crossings };
                if fish.is_open(grid) {
                    moves.push(fish.into());
                }
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{latin, make};
    use super::*;

    #[test]
    fn two_rows_give_two_columns_their_digit() {
        let mut grid = latin(
            5,
            ".  -4 -4 . -4
                                 -4 .  .  . .
                                 .  -4 -4 . -4",
        );
        assert_eq!(
            make(&mut grid, |grid, moves| find(grid, 2, moves)),
            [
                "The 4s of rows 1 and 3 can only be in columns 1 and 4, so 4 leaves r2c4, r4c1, r4c4, \
              r5c1 and r5c4."
            ]
        );
    }

    #[test]
    fn three_rows_need_not_each_use_all_three_columns() {
        let mut grid = latin(
            6,
            ".  .  -4 -4 -4 -4
                                 -4 .  .  -4 -4 -4
                                 .  -4 .  -4 -4 -4",
        );
        assert!(make(&mut grid, |grid, moves| find(grid, 2, moves)).is_empty());
        let texts = make(&mut grid, |grid, moves| find(grid, 3, moves));
        assert!(
            texts[0].starts_with("The 4s of rows 1, 2 and 3 can only be in columns 1, 2 and 3")
        );
        assert_eq!(grid.places(5, DigitSet::only(4)), Slots::from_iter(3..6));
    }
}
