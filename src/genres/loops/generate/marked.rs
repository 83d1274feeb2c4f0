//! A word in shaded cells that are read row by row, with other clues between them. That leaves the
//! loop far freer than [`reading`](super::reading) does, so it serves long words and pictures.

use super::shape::Shape;
use crate::base::{Cell, Random};
use crate::genres::loops::values::{VALUES, Values};
use crate::solve::Level;

/// The values, from the one that most cells off a loop have to the rarest.
const COMMONEST: [u32; VALUES] = [3, 5, 4, 6, 2, 7, 1, 0, 8];
/// Bounds alone seldom settle letters, unless a 0 and a 1 are among them.
const LOWEST: [u32; VALUES] = [1, 0, 2, 3, 4, 5, 6, 7, 8];
/// How far a letter's value may stray from its place among them.
const STRAYING: usize = 4;

/// The value that each letter of a word has, in the word's order.
#[derive(Clone)]
pub(super) struct Marking(Vec<u32>);

impl Marking {
    /// The most letters; a bit of one word stands for each.
    pub const LONGEST: usize = u64::BITS as usize;

    /// For a loop that is still to be grown: the commoner letters get the commoner values.
    pub fn choose(pattern: &[usize], level: Level, random: &mut Random) -> Self {
        let order = if level == Level::Beginner { LOWEST } else { COMMONEST };
        let mut letters = Vec::from_iter(0..pattern.iter().max().map_or(0, |last| last + 1));
        random.shuffle(&mut letters);
        letters.sort_by_key(|letter| pattern.iter().filter(|other| *other != letter).count());
        let mut ranks: [_; VALUES] = std::array::from_fn(|at| (at + random.below(STRAYING), at));
        ranks.sort_unstable();
        let mut values = [0; VALUES];
        letters.iter().zip(ranks).for_each(|(&letter, rank)| values[letter] = order[rank.1]);
        Self(pattern.iter().map(|&letter| values[letter]).collect())
    }

    /// One that can be read beside `shape`, if there is any. Values are tried in the order given.
    pub fn beside(shape: &Shape, pattern: &[usize], values: &[u32]) -> Option<Self> {
        let counts: Vec<u32> = shape.counts().map(|(_, count)| count).collect();
        let mut marking = Self(Vec::new());
        marking.complete(pattern, values, &counts).then_some(marking)
    }

    /// The first cell that has a letter's value is never worse than a later one.
    fn complete(&mut self, pattern: &[usize], values: &[u32], counts: &[u32]) -> bool {
        let Some(letter) = pattern.get(self.0.len()) else { return true };
        let known = pattern.iter().zip(&self.0).find(|pair| pair.0 == letter).map(|pair| *pair.1);
        values.iter().any(|&value| {
            let is_allowed = known.map_or(!self.0.contains(&value), |known| known == value);
            let Some(at) = counts.iter().position(|&count| is_allowed && count == value) else {
                return false;
            };
            self.0.push(value);
            self.complete(pattern, values, &counts[at + 1..]) || self.0.pop().is_none()
        })
    }

    pub fn values(&self) -> Values {
        self.0.iter().fold(Values::EMPTY, |values, &value| values | Values::only(value))
    }

    /// The fewest letters that must be left out for the rest to be read beside `shape`. This is
    /// the longest common subsequence, with a bit for each letter.
    pub fn missing(&self, shape: &Shape) -> usize {
        let mut places = [0_u64; VALUES];
        self.0.iter().enumerate().for_each(|(at, &value)| places[value as usize] |= 1 << at);
        let unmatched = shape.counts().fold(u64::MAX, |unmatched, (_, count)| {
            let matched = unmatched & places[count as usize];
            unmatched.wrapping_add(matched) | (unmatched - matched)
        });
        self.0.len() - unmatched.count_zeros() as usize
    }

    /// The cells beside `shape` that spell the word, and lie closest together.
    pub fn cells(&self, shape: &Shape) -> Option<Vec<Cell>> {
        let counts: Vec<(Cell, u32)> = shape.counts().collect();
        let from = |start: usize| -> Option<Vec<Cell>> {
            let mut rest = counts[start..].iter();
            self.0.iter().map(|&value| Some(rest.find(|it| it.1 == value)?.0)).collect()
        };
        let distance = |a: Cell, b: Cell| 2 * (b.row - a.row) + a.column.abs_diff(b.column);
        let spread =
            |cells: &Vec<Cell>| cells.windows(2).map(|it| distance(it[0], it[1])).sum::<usize>();
        (0..counts.len()).map_while(from).min_by_key(spread)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::GridSize;

    #[test]
    fn a_word_is_found_among_the_values_in_reading_order() {
        // Its cells off the loop have the values 2, 8, 3, 2, 2, 3, 2, 1.
        let shape = Shape::enclosing(GridSize::square(4), GridSize::square(2).cells());
        let found = |pattern: &[usize]| Marking::beside(&shape, pattern, &COMMONEST);
        assert_eq!(found(&[0, 1, 2, 2, 1, 3]).unwrap().0, [8, 3, 2, 2, 3, 1]);
        assert!(found(&[0, 1, 2, 3, 0]).is_none());
        assert_eq!(Marking(vec![3, 8, 2, 1, 1]).missing(&shape), 2);
        assert_eq!(Marking(vec![2, 1]).cells(&shape).unwrap(), [Cell::new(3, 2), Cell::new(3, 3)]);
    }
}
