//! Fish: one digit, in some rows and as many columns.
//!
//! If two rows must each hold a digit, and it fits only the same two columns in both, then those
//! rows give both columns their digit, and it leaves the rest of the two columns (an X-wing). The
//! same goes for three rows (a swordfish) or four, and with rows and columns exchanged.

use super::subsets::Family;
use super::{Candidates, Deduction, DigitSet, Slots};

/// Finds fish of `order` lines, in a grid whose houses began as [`super::Houses::lines`].
pub(crate) fn find<M: From<Deduction>>(grid: &Candidates, order: usize, moves: &mut Vec<M>) {
    let side = grid.houses().size().width;
    for (in_rows, first) in [(true, 0), (false, side)] {
        let needed = (0..side).fold(DigitSet::EMPTY, |all, line| all | grid.needed(first + line));
        for digit in needed.iter() {
            let mut family = Family::new(order);
            for line in (0..side).filter(|line| grid.needed(first + line).contains(digit)) {
                family.offer(line, grid.places(first + line, DigitSet::only(digit)).bits());
            }
            family.each_closed_group(|lines, crossings| {
                let (lines, crossings) = (Slots::from_bits(lines), Slots::from_bits(crossings));
                let fish = Deduction::Fish { digit, in_rows, lines, crossings };
                if fish.is_open(grid) {
                    moves.push(fish.into());
                }
            });
        }
    }
}
