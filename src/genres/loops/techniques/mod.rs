//! The ladder of both loop genres.

mod closing;
mod counting;
mod letters;
mod links;
mod survey;
mod ways;

pub(super) use survey::Survey;

use super::{Kind, LoopBoard, Move};
use crate::logic::Level::{self, Beginner, Easy, Hard, Medium};
use crate::logic::ladder::{Rung, Take, Technique};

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
    closing::find(&mut board.sheet, moves)
});
const LETTER_TAKEN: LoopRung = rung("letter-taken", Beginner, (10, 10), letters::taken);
const LETTER_BOUNDS: LoopRung = rung("letter-bounds", Beginner, (15, 30), letters::bounds);
const FEW_WAYS: LoopRung = rung("clue-ways", Easy, (100, 200), ways::find::<6>);
const MORE_WAYS: LoopRung = rung("clue-ways", Medium, (200, 400), ways::find::<14>);
const MANY_WAYS: LoopRung = rung("clue-ways", Hard, (400, 800), ways::find::<30>);

static PLAIN: &[LoopRung] = &[
    CLUE_FULL,
    CLUE_NEEDS_ALL,
    TWO_LINKS,
    DEAD_END,
    EARLY_CLOSING,
    FEW_WAYS,
    MORE_WAYS,
    MANY_WAYS,
];

static LETTERED: &[LoopRung] = &[
    CLUE_FULL,
    CLUE_NEEDS_ALL,
    TWO_LINKS,
    DEAD_END,
    EARLY_CLOSING,
    LETTER_TAKEN,
    LETTER_BOUNDS,
    FEW_WAYS,
    MORE_WAYS,
    MANY_WAYS,
];

pub(super) fn ladder(kind: Kind) -> &'static [LoopRung] {
    match kind {
        Kind::Plain => PLAIN,
        Kind::Lettered => LETTERED,
    }
}
