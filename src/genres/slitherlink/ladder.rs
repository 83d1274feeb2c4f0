//! Slitherlink's ladder.

use super::board::SlitherBoard;
use super::moves::Move;
use super::techniques::{closing, corners, counting, diagonals, lines, patterns};
use super::techniques::{regions, suppose, threes, ways};
use crate::base::bits::ones;
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::ladder::{Board, Role, Rung};
use crate::solve::lattice::EVEN;

/// The effort of making a step, and of finding one that is the only move open.
type Effort = (u32, u32);

const ROUTINE: Effort = (3, 6);
const COUNTING: Effort = (5, 10);
const PATTERN: Effort = (40, 50);
const CORNER: Effort = (150, 150);
const CORNERS: Effort = (320, 300);
const HARD: Effort = (1700, 900);
const EXPERT: Effort = (5000, 2500);

/// The rules alone give all that this finds, in four steps, so no puzzle needs it.
pub(super) const SHORTCUT: &str = "three-beside-zero";

pub(super) static LADDER: &[Rung<SlitherBoard>] = &[
    Rung::new(SHORTCUT, Beginner, COUNTING, threes::beside_zero).routine(),
    Rung::new("clue-full", Beginner, COUNTING, counting::full).routine(),
    Rung::new("clue-needs-all", Beginner, COUNTING, counting::needs_all).routine(),
    Rung::new("line-goes-on", Beginner, ROUTINE, lines::go_on).routine(),
    Rung::new("dead-end", Beginner, ROUTINE, lines::dead_ends).routine(),
    Rung::new("early-closing", Beginner, COUNTING, closing::early).routine(),
    Rung::new("adjacent-threes", Easy, PATTERN, threes::adjacent).routine(),
    Rung::new("diagonal-threes", Easy, PATTERN, threes::diagonal).routine(),
    Rung::new("corner-clue", Easy, PATTERN, patterns::corner_clues),
    Rung::new("line-into-three", Easy, PATTERN, patterns::lines_into_threes),
    Rung::new("opposite-corners", Medium, CORNER, diagonals::one_clue),
    Rung::new("short-circuit", Medium, CORNER, closing::short_circuits),
    Rung::new("shared-corner", Medium, CORNERS, corners::shared),
    Rung::new("corner-chain", Medium, CORNERS, diagonals::two_clues),
    Rung::new("corner-chain", Hard, HARD, diagonals::more_clues),
    Rung::new("inside-outside", Hard, HARD, regions::inside_outside),
    Rung::new("connectivity", Hard, HARD, regions::one_piece),
    Rung::new("suppose", Expert, EXPERT, suppose::find),
    // It finishes more setters' puzzles, but is too like trial and error for a generated one to need.
    Rung::new("suppose", Expert, EXPERT, ways::find).in_role(Role::LastResort),
];

pub(super) const LESSONS: &[&str] = &[
    "clue-full",
    "clue-needs-all",
    "dead-end",
    "early-closing",
    "adjacent-threes",
    "diagonal-threes",
    "corner-clue",
    "line-into-three",
    "opposite-corners",
    "short-circuit",
    "shared-corner",
    "corner-chain",
    "inside-outside",
    "connectivity",
    "suppose",
];

impl Board for SlitherBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        LADDER
    }

    fn is_open(&self, step: &Move) -> bool {
        step.is_open(self)
    }

    fn apply(&mut self, step: &Move) {
        self.make(step);
    }

    fn cases(&self, step: &Move) -> u32 {
        step.cases()
    }

    fn is_solved(&self) -> bool {
        self.closed_at.is_some()
    }

    fn unknowns(&self) -> u32 {
        let within = !EVEN & !0 >> (62 - 2 * self.size.width) & !0b11;
        ones(self.face_rows()).map(|y| (self.open_in(y) & within).count_ones()).sum()
    }
}
