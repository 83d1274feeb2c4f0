//! A random finished grid.

use super::shape::{LARGEST_SIDE, MOST_CELLS, Shape};
use crate::base::Random;
use crate::solve::digits::DigitSet;

/// Nearly every grid takes far fewer steps; an unlucky start is better dropped than mended.
const MOST_STEPS: usize = 2000;

/// Fills the cells in reading order, backing out of dead ends.
pub(super) fn solution(shape: &Shape, random: &mut Random) -> Option<[u8; MOST_CELLS]> {
    let (mut digits, mut untried) = ([0; MOST_CELLS], [DigitSet::EMPTY; MOST_CELLS]);
    let mut used = [DigitSet::EMPTY; 3 * LARGEST_SIDE];
    let mut cell = 0;
    untried[0] = shape.digits();
    for _ in 0..MOST_STEPS {
        if untried[cell].is_empty() {
            cell = cell.checked_sub(1)?;
            shape.houses_of[cell].iter().for_each(|&h| used[h] -= DigitSet::only(digits[cell]));
            continue;
        }
        digits[cell] = untried[cell].pick(random)?;
        let only = DigitSet::only(digits[cell]);
        untried[cell] -= only;
        shape.houses_of[cell].iter().for_each(|&house| used[house] |= only);
        cell += 1;
        let Some(houses) = shape.houses_of.get(cell) else { return Some(digits) };
        untried[cell] = houses.iter().fold(shape.digits(), |free, &house| free - used[house]);
    }
    None
}
