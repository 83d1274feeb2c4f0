//! Deductions as data: what is learnt, and why.

use super::lattice::{Patch, Point, patch};
use super::sheet::Symbol;
use super::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub reason: Reason,
    /// The clue, cell or link that the argument starts from, and the centre of `marks`.
    pub at: Point,
    pub marks: Marks,
    pub strikes: [Strike; 2],
    pub cases: u8,
}

/// Cells and links near one point that are on the loop, and that are off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    pub on: Patch,
    pub off: Patch,
}

/// Values that some letters cannot have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Strike {
    /// A bit for each symbol.
    pub letters: u16,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    ClueFull,
    ClueNeedsAll,
    TwoLinks,
    DeadEnd,
    EarlyClosing,
    LetterBounds,
    LetterTaken,
    Ways,
}

impl Move {
    pub const fn new(reason: Reason, at: Point, marks: Marks) -> Self {
        Self { reason, at, marks, strikes: [Strike::NONE; 2], cases: 1 }
    }

    pub const fn striking(self, first: Strike, second: Strike) -> Self {
        Self { strikes: [first, second], ..self }
    }

    pub const fn with_cases(self, cases: usize) -> Self {
        Self { cases: cases as u8, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.marks == Marks::NONE && self.strikes.iter().all(|strike| strike.values.is_empty())
    }
}

impl Marks {
    pub const NONE: Self = Self { on: 0, off: 0 };
    /// What all of no cases have in common.
    pub const EVERY: Self = Self { on: !0, off: !0 };

    pub const fn on(on: Patch) -> Self {
        Self { on, off: 0 }
    }

    pub const fn off(off: Patch) -> Self {
        Self { on: 0, off }
    }

    /// The centre alone.
    pub const fn centre(is_on: bool) -> Self {
        if is_on { Self::on(patch::CENTRE) } else { Self::off(patch::CENTRE) }
    }

    pub const fn common(self, other: Self) -> Self {
        Self { on: self.on & other.on, off: self.off & other.off }
    }

    pub const fn within(self, area: Patch) -> Self {
        Self { on: self.on & area, off: self.off & area }
    }

    pub const fn contradicts(self, other: Self) -> bool {
        self.on & other.off | self.off & other.on != 0
    }

    pub fn moved(self, from: Point, to: Point) -> Self {
        Self { on: patch::moved(self.on, from, to), off: patch::moved(self.off, from, to) }
    }
}

impl Strike {
    pub const NONE: Self = Self { letters: 0, values: Values::NONE };

    pub const fn from(symbol: Symbol, values: Values) -> Self {
        Self { letters: 1 << symbol, values }
    }
}
