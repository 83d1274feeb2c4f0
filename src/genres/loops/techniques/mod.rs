//! The ladder of both loop genres.

mod chain;
mod closing;
mod connectivity;
mod counting;
mod difference;
mod faces;
mod letters;
mod links;
mod paired;
mod parity;
mod sides;
mod suppose;
mod survey;
mod ways;
mod wording;

pub(super) use survey::Survey;
pub(super) use wording::describe;

use super::{Kind, LoopBoard, Move};
use crate::solve::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::solve::ladder::{MOST_CASES, Rung, Take, Technique};

/// The most cases that a step may list on these rungs.
const EASY_CASES: u8 = 6;
const MEDIUM_CASES: u8 = 14;
const HARD_CASES: u8 = MOST_CASES as u8;
/// The most letters in an easy subset.
const EASY_LETTERS: u8 = 3;

type LoopRung = Rung<LoopBoard>;

/// The effort of making a step, and of finding one that is the only move open. A step costs about
/// four of the rung below, so that the rung weighs more in a score than the number of steps.
#[derive(Clone, Copy)]
struct Effort(u32, u32);

impl Effort {
    const ROUTINE: Self = Self(3, 6);
    const COUNTING: Self = Self(5, 10);
    const EASY: Self = Self(45, 50);
    const MEDIUM: Self = Self(320, 200);
    /// Less than [`Self::MEDIUM`], as most such steps only trim a letter's values, and come in runs.
    const LETTERED: Self = Self(170, 100);
    const HARD: Self = Self(1700, 600);
    const EXPERT: Self = Self(4200, 1400);

    /// For a step that always lists many cases, each of which adds to its cost.
    const fn listing(self) -> Self {
        Self(self.0 / 2, self.1)
    }
}

const fn rung(
    name: &'static str,
    level: Level,
    Effort(step_effort, search_effort): Effort,
    find: fn(&mut LoopBoard, &mut Vec<Move>),
) -> LoopRung {
    let take = if matches!(level, Beginner) { Take::All } else { Take::One };
    Rung { technique: Technique { name, level, take, step_effort, search_effort }, find }
}

const CLUE_FULL: LoopRung = rung("clue-full", Beginner, Effort::COUNTING, |board, moves| {
    counting::full(&mut board.sheet, moves)
});
const CLUE_NEEDS_ALL: LoopRung =
    rung("clue-needs-all", Beginner, Effort::COUNTING, |board, moves| {
        counting::needs_all(&mut board.sheet, moves)
    });
const TWO_LINKS: LoopRung = rung("two-links", Beginner, Effort::ROUTINE, |board, moves| {
    links::two_links(&mut board.sheet, moves)
});
const DEAD_END: LoopRung = rung("dead-end", Beginner, Effort::ROUTINE, |board, moves| {
    links::dead_ends(&mut board.sheet, moves)
});
const EARLY_CLOSING: LoopRung =
    rung("early-closing", Beginner, Effort::COUNTING, |board, moves| {
        closing::early(&mut board.sheet, moves)
    });
const LETTER_TAKEN: LoopRung = rung("letter-taken", Beginner, Effort::ROUTINE, |board, moves| {
    letters::taken(&mut board.sheet, moves)
});
const LETTER_BOUNDS: LoopRung =
    rung("letter-bounds", Beginner, Effort::COUNTING, |board, moves| {
        letters::bounds(&mut board.sheet, moves)
    });

const SHORT_CIRCUIT: LoopRung = rung("short-circuit", Easy, Effort::EASY, closing::short_circuits);
const FEW_WAYS: LoopRung = rung("clue-ways", Easy, Effort::EASY, ways::find::<EASY_CASES>);
const FEW_LETTERS: LoopRung =
    rung("letter-subsets", Easy, Effort::EASY, letters::subsets::<EASY_LETTERS>);

const MORE_LETTERS: LoopRung =
    rung("letter-subsets", Medium, Effort::LETTERED, letters::subsets::<MEDIUM_CASES>);
const SAME_LETTER: LoopRung =
    rung("same-letter", Medium, Effort::LETTERED, paired::same_letter::<MEDIUM_CASES>);
const DIFFERENT_LETTERS: LoopRung =
    rung("different-letters", Medium, Effort::LETTERED, paired::different_letters::<MEDIUM_CASES>);
const SHARED_NEIGHBOURS: LoopRung =
    rung("shared-neighbours", Medium, Effort::MEDIUM, paired::shared_neighbours);
const MORE_WAYS: LoopRung =
    rung("clue-ways", Medium, Effort::MEDIUM.listing(), ways::find::<MEDIUM_CASES>);
const PAIRED_WAYS: LoopRung =
    rung("paired-ways", Medium, Effort::MEDIUM, paired::numbers::<MEDIUM_CASES>);

const REGION_PARITY: LoopRung = rung("region-parity", Hard, Effort::HARD, parity::find);
const CONNECTIVITY: LoopRung = rung("connectivity", Hard, Effort::HARD, connectivity::find);
const MANY_WAYS: LoopRung =
    rung("clue-ways", Hard, Effort::HARD.listing(), ways::find::<HARD_CASES>);
const LONG_SAME_LETTER: LoopRung =
    rung("same-letter", Hard, Effort::HARD.listing(), paired::same_letter::<HARD_CASES>);
const LONG_DIFFERENT_LETTERS: LoopRung = rung(
    "different-letters",
    Hard,
    Effort::HARD.listing(),
    paired::different_letters::<HARD_CASES>,
);
const MANY_PAIRED_WAYS: LoopRung =
    rung("paired-ways", Hard, Effort::HARD.listing(), paired::numbers::<HARD_CASES>);
const INSIDE_OUTSIDE: LoopRung = rung("inside-outside", Hard, Effort::HARD, sides::find);
const THREE_CLUES: LoopRung =
    rung("three-clues", Hard, Effort::HARD.listing(), paired::three_clues);

const SUPPOSE: LoopRung = rung("suppose", Expert, Effort::EXPERT, suppose::find);
const SUPPOSE_WAY: LoopRung = rung("suppose", Expert, Effort::EXPERT, suppose::ways);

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

pub(super) fn ladder(kind: Kind) -> &'static [LoopRung] {
    match kind {
        Kind::Plain => PLAIN,
        Kind::Lettered => LETTERED,
    }
}
