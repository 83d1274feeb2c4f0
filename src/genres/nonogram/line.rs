//! One row or column with its marks, and the places where its runs can lie.

use std::ops::Range;

use crate::base::bits::ones;
use crate::base::limits::NONOGRAM_SIDE;

/// Some cells of a line: bit 0 is its first.
pub(super) type Bits = u64;
pub(super) const MOST_RUNS: usize = NONOGRAM_SIDE.div_ceil(2);
/// For each run, the cells at which it may start.
pub(super) type Starts = [Bits; MOST_RUNS];

pub(super) fn span(cells: Range<usize>) -> Bits {
    ((1 << cells.end) - 1) & !((1 << cells.start) - 1)
}

/// From the first of `cells` to the last.
pub(super) fn extent(cells: Bits) -> Range<usize> {
    cells.trailing_zeros() as usize % 64..(Bits::BITS - cells.leading_zeros()) as usize
}

/// The unbroken stretches of `cells`, in order.
pub(super) fn stretches(cells: Bits) -> impl Iterator<Item = Range<usize>> + Clone {
    ones(cells & !(cells << 1))
        .zip(ones(cells & !(cells >> 1)))
        .map(|(first, last)| first..last + 1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub filled: Bits,
    pub crossed: Bits,
}

impl Marks {
    pub fn filling(filled: Bits) -> Self {
        Self { filled, crossed: 0 }
    }

    pub fn crossing(crossed: Bits) -> Self {
        Self { filled: 0, crossed }
    }

    pub fn cells(self) -> Bits {
        self.filled | self.crossed
    }

    pub fn map(self, change: impl Fn(Bits) -> Bits) -> Self {
        Self { filled: change(self.filled), crossed: change(self.crossed) }
    }

    /// Each marked cell, and whether it is filled.
    pub fn each(self) -> impl Iterator<Item = (usize, bool)> {
        ones(self.cells()).map(move |at| (at, self.filled >> at & 1 == 1))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    lengths: [u8; MOST_RUNS],
    count: usize,
    pub length: usize,
    pub marks: Marks,
}

/// What is left of a line without the crosses and finished runs at its ends.
pub(super) struct Rest {
    pub line: Line,
    /// How many cells, and how many runs, come before it.
    pub offset: usize,
    pub runs_before: usize,
}

impl Line {
    pub fn new(runs: &[u8], length: usize, marks: Marks) -> Self {
        let mut lengths = [0; MOST_RUNS];
        lengths[..runs.len()].copy_from_slice(runs);
        Self { lengths, count: runs.len(), length, marks }
    }

    pub fn runs(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.lengths[..self.count].iter().map(|&run| usize::from(run))
    }

    pub fn run(&self, index: usize) -> usize {
        self.lengths[index].into()
    }

    pub fn all(&self) -> Bits {
        span(0..self.length)
    }

    pub fn open(&self) -> Bits {
        self.all() & !self.marks.cells()
    }

    /// The cells left over when the runs stand as close as they may.
    pub fn slack(&self) -> usize {
        (self.length + 1).saturating_sub(self.runs().map(|run| run + 1).sum())
    }

    /// `cells`, counted from the other end.
    pub fn flip(&self, cells: Bits) -> Bits {
        cells.reverse_bits().unbounded_shr(Bits::BITS - self.length as u32)
    }

    pub fn flipped(&self) -> Self {
        let mut line = Self { marks: self.marks.map(|cells| self.flip(cells)), ..*self };
        line.lengths[..self.count].reverse();
        line
    }

    pub fn rest(&self) -> Rest {
        let ahead = self.without_start();
        let line = ahead.flipped().without_start().flipped();
        Rest { line, offset: self.length - ahead.length, runs_before: self.count - ahead.count }
    }

    /// Drops all up to the last cross that comes before any open cell.
    fn without_start(&self) -> Self {
        let decided = span(0..self.marks.cells().trailing_ones() as usize);
        let cells = extent(self.marks.crossed & decided).end;
        let runs = stretches(self.marks.filled & span(0..cells)).count().min(self.count);
        let marks = self.marks.map(|marks| marks >> cells);
        Self::new(&self.lengths[runs..self.count], self.length - cells, marks)
    }

    /// Where a run of this length could start, covering no cross and touching no filled cell.
    pub fn room_for(&self, run: usize) -> Bits {
        let (free, filled) = (self.all() & !self.marks.crossed, self.marks.filled);
        (0..run).fold(!(filled << 1 | filled >> run), |starts, cell| starts & free >> cell)
    }

    /// Where each run starts in some way of finishing the line; nowhere if there is none.
    pub fn starts(&self) -> Starts {
        let (mut starts, back) =
            (self.starts_after_earlier(), self.flipped().starts_after_earlier());
        for (index, run) in self.runs().enumerate() {
            starts[index] &= self.flip(back[self.count - 1 - index]) >> (run - 1);
        }
        starts
    }

    /// The same, heeding the crosses alone.
    pub fn starts_between_crosses(&self) -> Starts {
        Self { marks: Marks::crossing(self.marks.crossed), ..*self }.starts()
    }

    fn starts_after_earlier(&self) -> Starts {
        let (mut starts, mut earliest) = ([0; MOST_RUNS], 1);
        let passable = self.all() & !self.marks.filled;
        for (index, run) in self.runs().enumerate() {
            // The carry of an addition runs on until it meets a filled cell.
            let reached = earliest | (((earliest & passable) + passable) ^ passable);
            starts[index] = reached & self.room_for(run);
            earliest = starts[index] << (run + 1);
        }
        starts
    }

    pub fn can_be_finished(&self) -> bool {
        if self.count == 0 { self.marks.filled == 0 } else { self.starts()[0] != 0 }
    }

    /// The cells that the runs cover at the first of their `starts`, and at the last.
    pub fn extremes(&self, starts: &Starts) -> [Bits; 2] {
        self.runs().zip(starts).fold([0; 2], |[early, late], (run, &starts)| {
            let Range { start, end } = extent(starts);
            let last = end.saturating_sub(1);
            [early | span(start..start + run), late | span(last..last + run)]
        })
    }

    /// A line as tests draw it: `3 1 | ?#?x??`, with `?` for an open cell.
    #[cfg(test)]
    pub fn drawn(text: &str) -> Self {
        let (runs, cells) = text.split_once('|').unwrap();
        let runs: Vec<u8> = runs.split_whitespace().map(|run| run.parse().unwrap()).collect();
        let having = |mark| cells.trim().match_indices(mark).map(|(at, _)| 1 << at).sum();
        Self::new(&runs, cells.trim().len(), Marks { filled: having('#'), crossed: having('x') })
    }
}
