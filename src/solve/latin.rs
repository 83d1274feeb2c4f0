//! Random Latin squares.
//!
//! Each row is a random matching of columns to the digits that they still lack. By Hall's theorem
//! one always exists, so nothing is ever undone, and every Latin square can come out.

use crate::base::{Cell, Random};
use crate::solve::Solution;
use crate::solve::digits::DigitSet;

const LARGEST_SIDE: usize = 12;

pub(crate) struct Square {
    side: usize,
    rows: [[u8; LARGEST_SIDE]; LARGEST_SIDE],
}

impl Square {
    pub fn random(side: usize, random: &mut Random) -> Self {
        let mut rows = [[0; LARGEST_SIDE]; LARGEST_SIDE];
        let mut lacking = [DigitSet::up_to(side as u8); LARGEST_SIDE];
        let mut columns: [usize; LARGEST_SIDE] = std::array::from_fn(|column| column);
        for row in &mut rows[..side] {
            let mut matching = Matching { lacking: &lacking, row, tried: DigitSet::EMPTY };
            random.shuffle(&mut columns[..side]);
            for &column in &columns[..side] {
                matching.tried = DigitSet::EMPTY;
                matching.give_digit(column, random);
            }
            (0..side).for_each(|column| lacking[column] -= DigitSet::only(row[column]));
        }
        // The last rows had the least choice, which should not show.
        random.shuffle(&mut rows[..side]);
        Self { side, rows }
    }

    pub fn digits<'a>(&'a self, cells: &'a [Cell]) -> impl Iterator<Item = u8> + Clone {
        cells.iter().map(|cell| self.rows[cell.row][cell.column])
    }

    pub fn solution(&self) -> Solution {
        let grid = self.rows[..self.side].iter().map(|row| row[..self.side].to_vec()).collect();
        Solution::Digits { grid }
    }
}

struct Matching<'a> {
    lacking: &'a [DigitSet; LARGEST_SIDE],
    /// 0 where a column has no digit yet.
    row: &'a mut [u8; LARGEST_SIDE],
    tried: DigitSet,
}

impl Matching<'_> {
    /// Gives `column` a random digit, moving the column that has it, if any, to another.
    fn give_digit(&mut self, column: usize, random: &mut Random) -> bool {
        loop {
            let choices = self.lacking[column] - self.tried;
            let Some(digit) = choices.iter().nth(random.below(choices.len())) else { return false };
            self.tried |= DigitSet::only(digit);
            let holder = self.row.iter().position(|&held| held == digit);
            if holder.is_none_or(|holder| self.give_digit(holder, random)) {
                self.row[column] = digit;
                return true;
            }
        }
    }
}

#[cfg(test)]
pub(crate) fn every_square(side: usize) -> Vec<Vec<u8>> {
    (0..side * side).fold(vec![Vec::new()], |starts, cell| {
        let is_seen = |other: usize| other / side == cell / side || other % side == cell % side;
        let longer = starts.iter().flat_map(|start: &Vec<u8>| {
            let is_free = |&digit: &u8| (0..cell).all(|i| !is_seen(i) || start[i] != digit);
            (1..=side as u8).filter(is_free).map(|digit| [&start[..], &[digit]].concat())
        });
        longer.collect()
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn all_576_squares_of_side_four_come_out_and_none_dominates() {
        let mut random = Random::new("latin", 0);
        let mut counts = BTreeMap::new();
        for _ in 0..576 * 40 {
            *counts.entry(Square::random(4, &mut random).rows).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 576);
        assert!(counts.values().all(|&count| count < 3 * 40));
    }

    #[test]
    fn every_line_holds_every_digit() {
        let rows = Square::random(LARGEST_SIDE, &mut Random::new("latin", 1)).rows;
        for line in 0..LARGEST_SIDE {
            for digits in [rows[line], rows.map(|row| row[line])] {
                assert_eq!(DigitSet::from_iter(digits), DigitSet::up_to(LARGEST_SIDE as u8));
            }
        }
    }
}
