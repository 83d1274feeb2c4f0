//! Deductions as data: which edges are decided, and why.

use super::lattice::Diagonal;
use crate::solve::lattice::{Patch, Point, patch};
use crate::solve::loops::{Track, Watcher, connectivity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub reason: Reason,
    /// The clue, dot or edge that the argument turns on, and the centre of `on` and `off`.
    pub at: Point,
    pub on: Patch,
    pub off: Patch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// At the 3, with the 0.
    ThreeBesideZero(Point),
    ClueFull,
    ClueNeedsAll,
    /// These two run on from their dot, for as long as the next has no choice either.
    LineGoesOn,
    DeadEnd,
    EarlyClosing,
    /// At the clue, with the way to the corner in question.
    CornerClue(Diagonal),
    LineIntoThree(Diagonal),
    /// At the edge between them, with a clue that a loop round just those two would not meet.
    AdjacentThrees(Point),
    /// At the dot between them.
    DiagonalThrees(Diagonal),
    /// At a dot, from so many clues ahead of it on a diagonal, and perhaps from the one behind.
    Diagonal {
        way: Diagonal,
        ahead: u8,
        behind: u8,
    },
    SharedCorner,
    /// At the edge, with the end of a line that it starts from.
    ShortCircuit(Point),
    InsideOutside,
    /// At the clue, with two of its sides, and whether the cells beyond them differ.
    SidedClue([Point; 2], bool),
    /// All that can be reached from this dot without the edges in `off` is empty.
    CutOff(Point),
    /// At one edge, with the other.
    Bottleneck(Point),
    /// With the number of deductions that refute the opposite.
    Suppose(u8),
    /// The same for a way of a clue or a dot. `on` and `off` are not marked, but crossed out.
    SupposedWay(u8),
    WaysLeft,
}

impl Move {
    pub const fn new(reason: Reason, at: Point, on: Patch, off: Patch) -> Self {
        Self { reason, at, on, off }
    }

    /// A move about the edge `at` alone.
    pub const fn of_edge(reason: Reason, at: Point, is_on: bool) -> Self {
        let (on, off) = if is_on { (patch::CENTRE, 0) } else { (0, patch::CENTRE) };
        Self { reason, at, on, off }
    }

    pub fn cases(&self) -> u32 {
        match self.reason {
            Reason::Diagonal { ahead, behind, .. } => (ahead + behind).into(),
            Reason::Suppose(steps) | Reason::SupposedWay(steps) => 1 + u32::from(steps),
            Reason::Bottleneck(_) => 2,
            _ => 1,
        }
    }

    pub fn is_open(&self, track: &Track) -> bool {
        match self.reason {
            Reason::CutOff(dot) => dot.links().iter().any(|&edge| track.is_undecided(edge)),
            _ => patch::points(self.on | self.off, self.at).any(|edge| track.is_undecided(edge)),
        }
    }

    pub fn make(&self, track: &mut Track, watcher: &mut impl Watcher) {
        let mut dot = self.at;
        match self.reason {
            Reason::LineGoesOn => {
                while let Some(edge) = track.only_way_on(dot) {
                    track.draw(edge, watcher);
                    dot = dot.across(edge);
                }
                return;
            }
            Reason::DeadEnd => {
                while track.possible.links_at(dot) == 1
                    && let Some(edge) = dot.links().into_iter().find(|&it| track.is_undecided(it))
                {
                    track.rule_out(edge, watcher);
                    dot = dot.across(edge);
                }
                return;
            }
            Reason::CutOff(start) => {
                let pocket = connectivity::pocket(track, start, patch::points(self.off, self.at));
                pocket.cells().for_each(|dot| track.rule_out(dot, watcher));
            }
            Reason::Bottleneck(other) => track.draw(other, watcher),
            _ => {}
        }
        patch::points(self.off, self.at).for_each(|edge| track.rule_out(edge, watcher));
        patch::points(self.on, self.at).for_each(|edge| track.draw(edge, watcher));
    }
}
