//! Which cages and lines each technique has yet to look at, so that none is searched twice.

use super::puzzle::MOST_CELLS;

const WORD: usize = u64::BITS as usize;

/// Positions in a puzzle's list of cages.
#[derive(Clone, Copy, Default)]
pub(super) struct CageSet([u64; MOST_CELLS.div_ceil(WORD)]);

impl CageSet {
    pub fn set(&mut self, cage: usize, is_member: bool) {
        let word = &mut self.0[cage / WORD];
        *word = *word & !(1 << (cage % WORD)) | u64::from(is_member) << (cage % WORD);
    }

    pub fn insert(&mut self, cage: usize) {
        self.0[cage / WORD] |= 1 << (cage % WORD);
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(word * WORD + bit)
        })
    }
}

/// Rows and columns, by their numbers as houses: the rows first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lines(u32);

impl Lines {
    pub const fn only(line: usize) -> Self {
        Self::run(line, 1)
    }

    /// `count` neighbouring lines.
    pub const fn run(first: usize, count: usize) -> Self {
        Self(((1 << count) - 1) << first)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn common(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn remove(&mut self, line: usize) {
        self.0 &= !(1 << line);
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let line = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            line
        })
    }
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
        self.lines.iter_mut().for_each(|unseen| *unseen = unseen.and(lines));
    }

    pub fn cages(&mut self, watch: CageWatch) -> &mut CageSet {
        &mut self.cages[watch as usize]
    }

    pub fn lines(&mut self, watch: LineWatch) -> &mut Lines {
        &mut self.lines[watch as usize]
    }
}
