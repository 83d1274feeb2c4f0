//! Subsets: some cells of a house and as many digits that belong to each other.
//!
//! If two cells of a house can hold only the same two digits, they use both up, and no other cell
//! of the house can have either (a naked pair). If two digits that a house must hold fit only the
//! same two cells, they fill both, and those cells can have nothing else (a hidden pair). The same
//! goes for three or four.
//!
//! In a full house with five empty cells, a naked pair and the hidden triple in the other three
//! cells are one deduction. The `simplest` finders see only the smaller side, or the naked one of
//! equals, so that a puzzle that features a pair needs that pair in any guise.

use super::houses::LONGEST;
use super::{Candidates, Deduction, DigitSet, Slots, Watch};

const LARGEST_ORDER: usize = 6;

/// Finds naked subsets of `order` cells, from 2 to 6.
pub(crate) fn naked<M: From<Deduction>>(grid: &mut Candidates, order: usize, moves: &mut Vec<M>) {
    find_naked(grid, order, 0, moves);
}

/// Finds hidden subsets of `order` digits, from 2 to 6.
pub(crate) fn hidden<M: From<Deduction>>(grid: &mut Candidates, order: usize, moves: &mut Vec<M>) {
    find_hidden(grid, order, 0, moves);
}

pub(crate) fn simplest_naked<M: From<Deduction>>(
    grid: &mut Candidates,
    order: usize,
    moves: &mut Vec<M>,
) {
    find_naked(grid, order, 2 * order, moves);
}

pub(crate) fn simplest_hidden<M: From<Deduction>>(
    grid: &mut Candidates,
    order: usize,
    moves: &mut Vec<M>,
) {
    find_hidden(grid, order, 2 * order + 1, moves);
}

/// Whether the digits of `house` are all known, and fewer than `fewest` of them are still to place.
fn is_nearly_full(grid: &Candidates, house: usize, fewest: usize) -> bool {
    let open = grid.open(house).len();
    open < fewest && grid.needed(house).len() == open
}

fn find_naked<M: From<Deduction>>(
    grid: &mut Candidates,
    order: usize,
    fewest_open: usize,
    moves: &mut Vec<M>,
) {
    grid.search(grid.every_house(), Watch::naked_subset(order), moves, |grid, house, moves| {
        let open = grid.open(house);
        if open.len() <= order || is_nearly_full(grid, house, fewest_open) {
            return;
        }
        let mut family = Family::new(order);
        open.iter().for_each(|slot| {
            family.offer(slot, grid.options(grid.houses()[house].cell(slot)).bits());
        });
        family.each_closed_group(|slots, digits| {
            let (slots, digits) = (Slots::from_bits(slots as u16), DigitSet::from_bits(digits));
            if grid.places(house, digits) != slots {
                moves.push(Deduction::NakedSubset { house: house as u16, slots, digits }.into());
            }
        });
    });
}

fn find_hidden<M: From<Deduction>>(
    grid: &mut Candidates,
    order: usize,
    fewest_open: usize,
    moves: &mut Vec<M>,
) {
    grid.search(grid.every_house(), Watch::hidden_subset(order), moves, |grid, house, moves| {
        let needed = grid.needed(house);
        if needed.len() < order || is_nearly_full(grid, house, fewest_open) {
            return;
        }
        // `beyond[n]` has the digits with more than `n` places. Mostly too few are scarce enough.
        let mut beyond = [DigitSet::EMPTY; LARGEST_ORDER + 1];
        for options in grid.houses()[house].cells_at(grid.open(house)).map(|it| grid.options(it)) {
            (1..beyond.len()).rev().for_each(|n| beyond[n] |= beyond[n - 1] & options);
            beyond[0] |= options;
        }
        let scarce = (needed & beyond[1]) - beyond[order];
        if scarce.len() < order {
            return;
        }
        let mut family = Family::new(order);
        for digit in scarce.iter() {
            family.offer(digit.into(), grid.places(house, DigitSet::only(digit)).bits().into());
        }
        family.each_closed_group(|digits, slots| {
            let (slots, digits) = (Slots::from_bits(slots as u16), DigitSet::from_bits(digits));
            let mut cells = grid.houses()[house].cells_at(slots);
            if cells.any(|cell| !grid.options(cell).is_subset_of(digits)) {
                moves.push(Deduction::HiddenSubset { house: house as u16, slots, digits }.into());
            }
        });
    });
}

/// Numbered bit sets, among which to find `order` whose union has only `order` members.
pub(super) struct Family {
    order: u32,
    len: usize,
    /// Each set's number as a bit, and the set.
    sets: [(u32, u32); LONGEST],
}

impl Family {
    pub fn new(order: usize) -> Self {
        Self { order: order as u32, len: 0, sets: [(0, 0); LONGEST] }
    }

    /// Adds a set, unless it is a single or too large to be part of a group.
    pub fn offer(&mut self, number: usize, set: u32) {
        self.sets[self.len] = (1 << number, set);
        self.len += usize::from((2..=self.order).contains(&set.count_ones()));
    }

    /// Visits each group as its sets' numbers and their union.
    pub fn each_closed_group(&self, mut visit: impl FnMut(u32, u32)) {
        self.extend(0, self.order as usize, (0, 0), &mut visit);
    }

    fn extend(
        &self,
        from: usize,
        wanted: usize,
        group: (u32, u32),
        visit: &mut impl FnMut(u32, u32),
    ) {
        for index in from..(self.len + 1).saturating_sub(wanted) {
            let (numbers, union) = (group.0 | self.sets[index].0, group.1 | self.sets[index].1);
            if wanted == 1 && union.count_ones() == self.order {
                visit(numbers, union);
            } else if wanted > 1 && union.count_ones() <= self.order {
                self.extend(index + 1, wanted - 1, (numbers, union), visit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{latin, make};
    use super::*;

    #[test]
    fn three_cells_use_up_three_digits() {
        let mut grid = latin(5, "12 23 . 13 45");
        assert!(make(&mut grid, |grid, moves| naked(grid, 2, moves)).is_empty());
        assert_eq!(
            make(&mut grid, |grid, moves| naked(grid, 3, moves)),
            ["In row 1, r1c1, r1c2 and r1c4 can hold only 1, 2 and 3, so those digits leave r1c3."]
        );
        assert_eq!(grid.options(2), DigitSet::from_iter([4, 5]));
    }

    #[test]
    fn a_pair_is_not_found_again_as_the_triple_beside_it() {
        let found = |find: fn(&mut Candidates, usize, &mut Vec<Deduction>), order| {
            make(&mut latin(6, "12 . . =6 12 ."), |grid, moves| find(grid, order, moves)).len()
        };
        assert_eq!(
            [found(simplest_naked, 2), found(simplest_hidden, 3), found(hidden, 3)],
            [1, 0, 1]
        );
    }

    #[test]
    fn two_digits_fill_their_two_cells() {
        let mut grid = latin(5, "-12 . -12 125 -12");
        assert_eq!(
            make(&mut grid, |grid, moves| hidden(grid, 2, moves)),
            ["In row 1, 1 and 2 fit only r1c2 and r1c4, so those cells hold nothing else."]
        );
        assert_eq!([grid.options(1), grid.options(3)], [DigitSet::up_to(2); 2]);
    }
}
