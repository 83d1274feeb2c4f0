//! The ladder of both loop genres.

use super::moves::Reason;
use super::techniques::{closing, connectivity, counting, letters, links, paired, parity};
use super::techniques::{sides, suppose, ways};
use super::{Kind, LoopBoard, Move};
use crate::base::bits::ones;
use crate::solve::Level::{Beginner, Easy, Expert, Hard, Medium};
use crate::solve::ladder::{Board, MOST_CASES, Role, Rung};
use crate::solve::lattice::EVEN;

/// The most cases that a step may list on these rungs.
const EASY_CASES: u8 = 6;
const MEDIUM_CASES: u8 = 14;
const HARD_CASES: u8 = MOST_CASES as u8;
/// The most letters in an easy subset.
const EASY_LETTERS: u8 = 3;

type LoopRung = Rung<LoopBoard>;

/// The effort of making a step, and of finding one that is the only move open. A step costs about
/// four of the rung below, so that the rung weighs more in a score than the number of steps.
type Effort = (u32, u32);

const ROUTINE: Effort = (3, 6);
const COUNTING: Effort = (5, 10);
const EASY: Effort = (45, 50);
const MEDIUM: Effort = (320, 200);
/// Less than [`MEDIUM`], as most such steps only trim a letter's values, and come in runs.
const TRIMMING: Effort = (170, 100);
const HARD: Effort = (1700, 600);
const EXPERT: Effort = (4200, 1400);

/// For a step that always lists many cases, each of which adds to its cost.
const fn listing((step, search): Effort) -> Effort {
    (step / 2, search)
}

const CLUE_FULL: LoopRung = LoopRung::new("clue-full", Beginner, COUNTING, |board, moves| {
    counting::full(&mut board.marks, moves)
})
.routine();
const CLUE_NEEDS_ALL: LoopRung =
    LoopRung::new("clue-needs-all", Beginner, COUNTING, |board, moves| {
        counting::needs_all(&mut board.marks, moves)
    })
    .routine();
const TWO_LINKS: LoopRung = LoopRung::new("two-links", Beginner, ROUTINE, |board, moves| {
    links::two_links(&mut board.marks, moves)
})
.routine();
const DEAD_END: LoopRung = LoopRung::new("dead-end", Beginner, ROUTINE, |board, moves| {
    links::dead_ends(&mut board.marks, moves)
})
.routine();
const EARLY_CLOSING: LoopRung =
    LoopRung::new("early-closing", Beginner, COUNTING, |board, moves| {
        closing::early(&mut board.marks, moves)
    })
    .routine();
const LETTER_TAKEN: LoopRung = LoopRung::new("letter-taken", Beginner, ROUTINE, |board, moves| {
    letters::taken(&mut board.marks, moves)
})
.routine();
const LETTER_BOUNDS: LoopRung =
    LoopRung::new("letter-bounds", Beginner, COUNTING, |board, moves| {
        letters::bounds(&mut board.marks, moves)
    })
    .routine();

const SHORT_CIRCUIT: LoopRung = LoopRung::new("short-circuit", Easy, EASY, closing::short_circuits);
const FEW_WAYS: LoopRung = LoopRung::new("clue-ways", Easy, EASY, ways::find::<EASY_CASES>);
const FEW_LETTERS: LoopRung =
    LoopRung::new("letter-subsets", Easy, EASY, letters::subsets::<EASY_LETTERS>)
        .in_role(Role::Relating);

const MORE_LETTERS: LoopRung =
    LoopRung::new("letter-subsets", Medium, TRIMMING, letters::subsets::<MEDIUM_CASES>)
        .in_role(Role::Relating);
const SAME_LETTER: LoopRung =
    LoopRung::new("same-letter", Medium, TRIMMING, paired::same_letter::<MEDIUM_CASES>)
        .in_role(Role::Relating);
const DIFFERENT_LETTERS: LoopRung =
    LoopRung::new("different-letters", Medium, TRIMMING, paired::different_letters::<MEDIUM_CASES>)
        .in_role(Role::Relating);
const SHARED_NEIGHBOURS: LoopRung =
    LoopRung::new("shared-neighbours", Medium, MEDIUM, paired::shared_neighbours);
const MORE_WAYS: LoopRung =
    LoopRung::new("clue-ways", Medium, listing(MEDIUM), ways::find::<MEDIUM_CASES>);
const PAIRED_WAYS: LoopRung =
    LoopRung::new("paired-ways", Medium, MEDIUM, paired::numbers::<MEDIUM_CASES>);

const REGION_PARITY: LoopRung = LoopRung::new("region-parity", Hard, HARD, parity::find);
const CONNECTIVITY: LoopRung = LoopRung::new("connectivity", Hard, HARD, connectivity::find);
const MANY_WAYS: LoopRung =
    LoopRung::new("clue-ways", Hard, listing(HARD), ways::find::<HARD_CASES>);
const LONG_SAME_LETTER: LoopRung =
    LoopRung::new("same-letter", Hard, listing(HARD), paired::same_letter::<HARD_CASES>)
        .in_role(Role::Relating);
const LONG_DIFFERENT_LETTERS: LoopRung = LoopRung::new(
    "different-letters",
    Hard,
    listing(HARD),
    paired::different_letters::<HARD_CASES>,
)
.in_role(Role::Relating);
const MANY_PAIRED_WAYS: LoopRung =
    LoopRung::new("paired-ways", Hard, listing(HARD), paired::numbers::<HARD_CASES>);
const INSIDE_OUTSIDE: LoopRung = LoopRung::new("inside-outside", Hard, HARD, sides::find);
const THREE_CLUES: LoopRung =
    LoopRung::new("three-clues", Hard, listing(HARD), paired::three_clues);

const SUPPOSE: LoopRung = LoopRung::new("suppose", Expert, EXPERT, suppose::find);
/// It finishes more setters' puzzles, but is too like trial and error for a generated one to need.
const SUPPOSE_WAY: LoopRung =
    LoopRung::new("suppose", Expert, EXPERT, suppose::ways).in_role(Role::LastResort);

static PLAIN: &[LoopRung] = &[
    CLUE_FULL,
    CLUE_NEEDS_ALL,
    TWO_LINKS,
    DEAD_END,
    EARLY_CLOSING,
    SHORT_CIRCUIT,
    FEW_WAYS,
    SHARED_NEIGHBOURS,
    MORE_WAYS,
    PAIRED_WAYS,
    REGION_PARITY,
    CONNECTIVITY,
    MANY_WAYS,
    MANY_PAIRED_WAYS,
    INSIDE_OUTSIDE,
    THREE_CLUES,
    SUPPOSE,
    SUPPOSE_WAY,
];

static LETTERED: &[LoopRung] = &[
    CLUE_FULL,
    CLUE_NEEDS_ALL,
    TWO_LINKS,
    DEAD_END,
    EARLY_CLOSING,
    LETTER_TAKEN,
    LETTER_BOUNDS,
    SHORT_CIRCUIT,
    FEW_WAYS,
    FEW_LETTERS,
    MORE_LETTERS,
    SAME_LETTER,
    DIFFERENT_LETTERS,
    SHARED_NEIGHBOURS,
    MORE_WAYS,
    PAIRED_WAYS,
    REGION_PARITY,
    CONNECTIVITY,
    MANY_WAYS,
    LONG_SAME_LETTER,
    LONG_DIFFERENT_LETTERS,
    MANY_PAIRED_WAYS,
    INSIDE_OUTSIDE,
    THREE_CLUES,
    SUPPOSE,
    SUPPOSE_WAY,
];

pub(super) fn rungs(kind: Kind) -> &'static [LoopRung] {
    match kind {
        Kind::Plain => PLAIN,
        Kind::Lettered => LETTERED,
    }
}

pub(super) fn lessons(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Plain => &[
            "clue-full",
            "clue-needs-all",
            "dead-end",
            "early-closing",
            "short-circuit",
            "clue-ways",
            "shared-neighbours",
            "paired-ways",
            "region-parity",
            "connectivity",
            "inside-outside",
            "suppose",
        ],
        Kind::Lettered => &[
            "letter-taken",
            "letter-bounds",
            "short-circuit",
            "clue-ways",
            "letter-subsets",
            "same-letter",
            "different-letters",
            "region-parity",
            "connectivity",
            "suppose",
        ],
    }
}

impl Board for LoopBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        rungs(self.kind)
    }

    fn is_open(&self, step: &Move) -> bool {
        self.marks.is_open(step)
    }

    fn apply(&mut self, step: &Move) {
        match step.reason {
            Reason::SupposedWay => self.survey.cross_out(step.at, step.marks),
            _ => self.marks.apply(step),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        step.cases.into()
    }

    fn is_solved(&self) -> bool {
        self.marks.are_complete()
    }

    fn unknowns(&self) -> u32 {
        let marks = &self.marks;
        let unfinished = |y| marks.possible[y] & EVEN & !marks.sure.links_in_row(y).two;
        let cells: u32 = ones(marks.cell_rows).map(|y| unfinished(y).count_ones()).sum();
        cells + self.marks.letter_values().iter().filter(|values| !values.is_known()).count() as u32
    }
}
