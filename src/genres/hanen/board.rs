//! A Han'en with pencil marks, and its ladder.

use std::sync::{Arc, LazyLock};

use super::lines::{Census, LINES, ROWS, SIDE, Sums, triples};
use crate::solve::digits::{self, Candidates, DigitSet, Houses, Slots};
use crate::solve::sums::DIGITS;
use crate::text::Strings;

pub(crate) enum Contradiction {
    Shared(digits::Contradiction),
    Sum { line: usize },
    TooOften { digit: u8 },
    TooSeldom { digit: u8 },
}

pub(crate) struct HanenBoard {
    pub grid: Candidates,
    pub sums: Sums,
    /// For each line, the triples of its sum that `missing-triples` has ruled out.
    pub struck: [Slots; LINES],
}

impl HanenBoard {
    pub fn new(sums: Sums, givens: &[u8]) -> Self {
        static HOUSES: LazyLock<Arc<Houses>> =
            LazyLock::new(|| Arc::new(Houses::lines(SIDE, DigitSet::EMPTY)));
        let grid = Candidates::with_givens(HOUSES.clone(), DIGITS, givens);
        Self { grid, sums, struck: Default::default() }
    }

    /// The digits that `line` has, or has a place for.
    pub fn room(&self, line: usize) -> DigitSet {
        self.grid.spread(line).0
    }

    /// How often each digit is written in the grid.
    pub fn written(&self) -> Census {
        Census::of(ROWS.map(|row| self.grid.placed(row)))
    }

    /// The triples that `line` may still lack, each with its position among those of its sum.
    pub fn triples(&self, line: usize) -> impl Iterator<Item = (usize, DigitSet)> + Clone + use<> {
        let (held, barred) = (self.grid.required(line), DIGITS - self.room(line));
        let struck = self.struck[line];
        triples(self.sums[line]).iter().copied().enumerate().filter(move |&(index, triple)| {
            !triple.meets(held) && barred.is_subset_of(triple) && !struck.contains(index)
        })
    }

    pub fn name(&self, line: usize, strings: &Strings) -> String {
        self.grid.houses().name(line, strings)
    }
}

impl Clone for HanenBoard {
    fn clone(&self) -> Self {
        Self { grid: self.grid.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        (self.sums, self.struck) = (source.sums, source.struck);
    }
}
