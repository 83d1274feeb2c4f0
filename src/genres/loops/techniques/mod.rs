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

use survey::Bond;
pub(super) use survey::Survey;
pub(super) use wording::describe;

use super::{Kind, LoopBoard, Move};
use crate::logic::Level::{self, Beginner, Easy, Expert, Hard, Medium};
use crate::logic::ladder::{MOST_CASES, Rung, Take, Technique};

/// The techniques that relate two lettered clues of which at least one is unsolved.
pub(super) const RELATING_LETTERS: &[&str] =
    &["same-letter", "different-letters", "letter-subsets"];

type LoopRung = Rung<LoopBoard>;

/// `effort` is that of making a step, and of finding it when it is the only one open.
const fn rung(
    name: &'static str,
    level: Level,
    (step_effort, search_effort): (u32, u32),
    find: fn(&mut LoopBoard, &mut Vec<Move>),
) -> LoopRung {
    let take = if matches!(level, Beginner) { Take::All } else { Take::One };
    Rung { technique: Technique { name, level, take, step_effort, search_effort }, find }
}

const CLUE_FULL: LoopRung =
    rung("clue-full", Beginner, (10, 20), |board, moves| counting::full(&mut board.sheet, moves));
const CLUE_NEEDS_ALL: LoopRung = rung("clue-needs-all", Beginner, (10, 20), |board, moves| {
    counting::needs_all(&mut board.sheet, moves);
});
const TWO_LINKS: LoopRung =
    rung("two-links", Beginner, (5, 10), |board, moves| links::two_links(&mut board.sheet, moves));
const DEAD_END: LoopRung =
    rung("dead-end", Beginner, (5, 15), |board, moves| links::dead_ends(&mut board.sheet, moves));
const EARLY_CLOSING: LoopRung = rung("early-closing", Beginner, (15, 30), |board, moves| {
    closing::early(&mut board.sheet, moves)
});
const LETTER_TAKEN: LoopRung = rung("letter-taken", Beginner, (10, 10), |board, moves| {
    letters::taken(&mut board.sheet, moves)
});
const LETTER_BOUNDS: LoopRung = rung("letter-bounds", Beginner, (15, 30), |board, moves| {
    letters::bounds(&mut board.sheet, moves)
});
const FEW_WAYS: LoopRung = rung("clue-ways", Easy, (150, 300), ways::find::<6>);
const SHORT_CIRCUIT: LoopRung = rung("short-circuit", Easy, (150, 300), closing::short_circuits);
const SHARED_NEIGHBOURS: LoopRung =
    rung("shared-neighbours", Medium, (600, 1000), paired::shared_neighbours);
const LETTER_SUBSETS: LoopRung = rung("letter-subsets", Medium, (600, 1000), letters::subsets);
const SAME_LETTER: LoopRung = rung("same-letter", Medium, (600, 1000), |board, moves| {
    paired::find(board, Bond::SameLetter, MEDIUM_CASES, moves)
});
const DIFFERENT_LETTERS: LoopRung =
    rung("different-letters", Medium, (600, 1000), |board, moves| {
        paired::find(board, Bond::DifferentLetters, MEDIUM_CASES, moves)
    });
const MORE_WAYS: LoopRung =
    rung("clue-ways", Medium, (500, 1000), ways::find::<{ MEDIUM_CASES as usize }>);
const PAIRED_WAYS: LoopRung = rung("paired-ways", Medium, (600, 1200), |board, moves| {
    paired::find(board, Bond::Numbers, MEDIUM_CASES, moves)
});
const REGION_PARITY: LoopRung = rung("region-parity", Hard, (2500, 4000), parity::find);
const CONNECTIVITY: LoopRung = rung("connectivity", Hard, (2500, 4000), connectivity::find);
const INSIDE_OUTSIDE: LoopRung = rung("inside-outside", Hard, (2500, 4000), sides::find);
const MANY_WAYS: LoopRung =
    rung("clue-ways", Hard, (1200, 3000), ways::find::<{ HARD_CASES as usize }>);
const MANY_PAIRED_WAYS: LoopRung = rung("paired-ways", Hard, (1400, 3500), |board, moves| {
    paired::find(board, Bond::Numbers, HARD_CASES, moves)
});
const LONG_SAME_LETTER: LoopRung = rung("same-letter", Hard, (1400, 3500), |board, moves| {
    paired::find(board, Bond::SameLetter, HARD_CASES, moves)
});
const LONG_DIFFERENT_LETTERS: LoopRung =
    rung("different-letters", Hard, (1400, 3500), |board, moves| {
        paired::find(board, Bond::DifferentLetters, HARD_CASES, moves)
    });
const THREE_CLUES: LoopRung = rung("three-clues", Hard, (1600, 4000), paired::three_clues);
const SUPPOSE: LoopRung = rung("suppose", Expert, (12000, 12000), suppose::find);

/// The most ways that a step may list on these rungs.
const MEDIUM_CASES: u8 = 14;
const HARD_CASES: u8 = MOST_CASES as u8;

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
    LETTER_SUBSETS,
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
];

pub(super) fn ladder(kind: Kind) -> &'static [LoopRung] {
    match kind {
        Kind::Plain => PLAIN,
        Kind::Lettered => LETTERED,
    }
}
