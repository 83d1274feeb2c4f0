//! The genre's deductions, as plain data.

use super::line::{Bits, Line, Marks};
use crate::base::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    Line(LineMove),
    /// That `cell` is filled, or that it is not, leads nowhere.
    Suppose {
        cell: Cell,
        is_filled: bool,
        steps: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct LineMove {
    /// Its position among the rows and then the columns.
    pub line: usize,
    /// The line's marks when the move was found.
    pub seen: Marks,
    pub found: Deduction,
}

/// What one line shows by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deduction {
    pub reason: Reason,
    pub marks: Marks,
    /// The block or gap that the reason speaks of.
    pub about: Bits,
    /// The run that it speaks of, by its position among those that are left.
    pub run: usize,
    pub cases: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    FinishedLine,
    FullLine,
    JustEnough,
    Overlap,
    AtEdge,
    NearEdge,
    SmallGap,
    EndGap,
    FinishedRun,
    LastRun,
    WhichRun,
    EitherRun,
    BetweenCrosses,
    Packing,
    AllWays,
}

impl Deduction {
    /// Those of `marks` that are new to `line`, if any are.
    pub fn new(reason: Reason, line: &Line, marks: Marks) -> Option<Self> {
        let marks = marks.map(|cells| cells & line.open());
        (marks.cells() != 0).then_some(Self { reason, marks, about: 0, run: 0, cases: 1 })
    }

    /// The same, with its cells counted another way.
    pub fn moved(self, change: impl Fn(Bits) -> Bits) -> Self {
        Self { marks: self.marks.map(&change), about: change(self.about), ..self }
    }
}
