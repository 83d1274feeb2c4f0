//! Deductions as data: what is learnt, and why.

use super::values::{Letters, Symbol, Values};
use crate::solve::lattice::{Patch, Point, patch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub reason: Reason,
    /// The clue, cell or link that the argument starts from, and the centre of `marks`.
    pub at: Point,
    pub marks: PatchMarks,
    /// A second point that the argument needs, and the centre of `partner_marks`.
    pub partner: Point,
    pub partner_marks: PatchMarks,
    pub strikes: [Strike; 2],
    pub cases: u8,
}

/// Cells and links near one point that are on the loop, and that are off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PatchMarks {
    pub on: Patch,
    pub off: Patch,
}

/// Values that some letters cannot have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Strike {
    pub letters: Letters,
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
    ShortCircuit,
    Difference,
    /// The ways round a clue, against the partner's count.
    CountedWays,
    PairedWays,
    /// The ways round a clue, against those round the partner and round this third clue.
    ThreeClues(Point),
    LetterSubset(Letters),
    RegionParity,
    /// All that can be reached from `at`, once the partner's marks are made, is empty.
    CutOff,
    Bottleneck,
    SidesDiffer,
    SidedWays,
    Suppose,
    /// `marks` are not made: they are a way round the clue that is crossed out.
    SupposedWay,
}

impl Move {
    pub const fn new(reason: Reason, at: Point, marks: PatchMarks) -> Self {
        let strikes = [Strike::NONE; 2];
        Self { reason, at, marks, partner: at, partner_marks: PatchMarks::NONE, strikes, cases: 1 }
    }

    pub const fn with_partner(self, partner: Point, partner_marks: PatchMarks) -> Self {
        Self { partner, partner_marks, ..self }
    }

    /// The cells and links that are on the loop.
    pub fn drawn(&self) -> impl Iterator<Item = Point> + use<> {
        patch::points(self.marks.on, self.at)
            .chain(patch::points(self.partner_marks.on, self.partner))
    }

    /// The cells and links that are off it.
    pub fn ruled_out(&self) -> impl Iterator<Item = Point> + use<> {
        patch::points(self.marks.off, self.at)
            .chain(patch::points(self.partner_marks.off, self.partner))
    }

    pub const fn striking(self, first: Strike, second: Strike) -> Self {
        Self { strikes: [first, second], ..self }
    }

    pub const fn with_cases(self, cases: usize) -> Self {
        Self { cases: cases as u8, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.marks == PatchMarks::NONE
            && self.partner_marks == PatchMarks::NONE
            && self.strikes.iter().all(|strike| strike.values.is_empty())
    }
}

impl PatchMarks {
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
    pub const NONE: Self = Self { letters: Letters::EMPTY, values: Values::EMPTY };

    pub fn from(symbol: Symbol, values: Values) -> Self {
        Self { letters: Letters::only(symbol), values }
    }
}
