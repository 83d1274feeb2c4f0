//! A random finished grid.

use crate::base::Random;
use crate::solve::digits::{DigitSet, box_size};

/// The largest grid that can be filled without looking ahead.
pub(crate) const LARGEST_SIDE: usize = 9;
const MOST_CELLS: usize = LARGEST_SIDE * LARGEST_SIDE;
/// Nearly every grid takes far fewer steps; an unlucky start is better dropped than mended.
const MOST_STEPS: usize = 2000;

/// Fills the cells of an ordinary Sudoku in reading order, backing out of dead ends.
pub(crate) fn boxed(side: usize, random: &mut Random) -> Option<Vec<u8>> {
    let (all, boxes) = (DigitSet::up_to(side as u8), box_size(side));
    let mut houses_of = [[0; 3]; MOST_CELLS];
    for (row, cells) in houses_of.chunks_mut(side).take(side).enumerate() {
        let first_box = 2 * side + row / boxes.height * boxes.height;
        for (part, cells) in cells.chunks_mut(boxes.width).enumerate() {
            for (column, houses) in (part * boxes.width..).zip(cells) {
                *houses = [row, side + column, first_box + part];
            }
        }
    }
    let (mut digits, mut untried) = (vec![0; side * side], [DigitSet::EMPTY; MOST_CELLS]);
    let mut used = [DigitSet::EMPTY; 3 * LARGEST_SIDE];
    let mut cell = 0;
    untried[0] = all;
    for _ in 0..MOST_STEPS {
        if untried[cell].is_empty() {
            cell = cell.checked_sub(1)?;
            houses_of[cell].iter().for_each(|&house| used[house] -= DigitSet::only(digits[cell]));
            continue;
        }
        digits[cell] = untried[cell].pick(random)?;
        let only = DigitSet::only(digits[cell]);
        untried[cell] -= only;
        houses_of[cell].iter().for_each(|&house| used[house] |= only);
        cell += 1;
        if cell == digits.len() {
            return Some(digits);
        }
        untried[cell] = houses_of[cell].iter().fold(all, |free, &house| free - used[house]);
    }
    None
}
