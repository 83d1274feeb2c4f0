//! Which cages and lines each technique has yet to look at, so that none is searched twice.

use super::puzzle::MOST_CELLS;
use crate::base::bits::Set;

const WORD: usize = u64::BITS as usize;

/// Positions in a puzzle's list of cages, which can be more than one word has bits.
#[derive(Clone, Copy, Default)]
pub(super) struct CageSet([Set<usize, u64>; MOST_CELLS.div_ceil(WORD)]);

impl CageSet {
    pub fn set(&mut self, cage: usize, is_member: bool) {
        let (word, bit) = (&mut self.0[cage / WORD], cage % WORD);
        *word = (*word - Set::only(bit)) | Set::from_bits(u64::from(is_member) << bit);
    }

    pub fn insert(&mut self, cage: usize) {
        self.0[cage / WORD] |= Set::only(cage % WORD);
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|word| !word.is_empty())?;
            let bit = self.0[word].lowest()?;
            self.0[word] -= Set::only(bit);
            Some(word * WORD + bit)
        })
    }
}

/// Rows and columns, by their numbers as houses: the rows first.
pub(super) type Lines = Set<usize, u32>;

/// `count` neighbouring lines.
pub(super) const fn band(first: usize, count: usize) -> Lines {
    Lines::from_bits(((1 << count) - 1) << first)
}

/// Those that look at one cage at a time.
#[derive(Clone, Copy)]
pub(super) enum CageWatch {
    SingleCell,
    LastCell,
    Contradiction,
    Notes,
    Claim,
}

/// Those that look at a line and the cages that cross it.
#[derive(Clone, Copy)]
pub(super) enum LineWatch {
    NeededDigit,
    TwoCages,
    Sum,
    Product,
    Parity,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Unseen {
    cages: [CageSet; CageWatch::Claim as usize + 1],
    lines: [Lines; LineWatch::Parity as usize + 1],
}

impl Unseen {
    pub fn add(&mut self, cages: CageSet, lines: Lines) {
        for unseen in &mut self.cages {
            unseen.0.iter_mut().zip(cages.0).for_each(|(word, more)| *word |= more);
        }
        self.lines.iter_mut().for_each(|unseen| *unseen |= lines);
    }

    pub fn cages(&mut self, watch: CageWatch) -> &mut CageSet {
        &mut self.cages[watch as usize]
    }

    pub fn lines(&mut self, watch: LineWatch) -> &mut Lines {
        &mut self.lines[watch as usize]
    }
}
