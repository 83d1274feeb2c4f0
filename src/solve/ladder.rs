//! The one solver behind generation, grading, hints and explanations.
//!
//! It works in rounds, as a person does. Each round finds the easiest technique that has any move
//! open, makes those moves, and starts again from the bottom.

use super::Level;

/// A step that needs more cases than this is not on the ladder.
pub(crate) const MOST_CASES: u32 = 30;
/// A supposition must be refuted within this many `beginner` deductions.
pub(crate) const MOST_SUPPOSED_STEPS: usize = 6;

/// A way of reasoning, as one genre ranks it. One name may stand on two rungs, with the higher
/// for steps of more cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Technique {
    /// Permanent: records and specs hold it.
    pub name: &'static str,
    pub level: Level,
    pub take: Take,
    pub role: Role,
    /// The effort of making one step, in hundredths of a score point.
    pub step_effort: u32,
    /// The effort of finding a move when it is the only one in an empty grid, in the same unit.
    pub search_effort: u32,
}

/// How many of a round's open moves are made before looking for easier ones again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Take {
    /// Routine moves, which a person makes in one sweep.
    All,
    /// Only the move with the fewest cases, the first such if they tie.
    One,
}

/// What sets a rung apart, so that a [`Reach`] can leave it out whatever its name and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Ordinary,
    /// It compares clues whose values are unknown. A generator leaves these out to see whether a
    /// puzzle needs any of them.
    Relating,
    /// It finishes more setters' puzzles. Generators leave it out, so that none of theirs needs it.
    LastResort,
}

pub(crate) struct Rung<B: Board> {
    pub technique: Technique,
    /// Adds every move that is open now, each of which must make progress. It may update the
    /// board's caches, but not what the solver knows.
    pub find: fn(&mut B, &mut Vec<B::Move>),
}

impl<B: Board> Rung<B> {
    /// `efforts` are those of a step and of a search. The rung takes one move in a round.
    pub const fn new(
        name: &'static str,
        level: Level,
        (step_effort, search_effort): (u32, u32),
        find: fn(&mut B, &mut Vec<B::Move>),
    ) -> Self {
        let (take, role) = (Take::One, Role::Ordinary);
        Self { technique: Technique { name, level, take, role, step_effort, search_effort }, find }
    }

    /// The same technique, as another genre ranks and prices it.
    pub const fn at(mut self, level: Level, efforts: (u32, u32)) -> Self {
        self.technique.level = level;
        (self.technique.step_effort, self.technique.search_effort) = efforts;
        self
    }

    pub const fn in_role(mut self, role: Role) -> Self {
        self.technique.role = role;
        self
    }

    /// Makes all of a round's moves in one sweep.
    pub const fn routine(mut self) -> Self {
        self.technique.take = Take::All;
        self
    }
}

/// A puzzle with a solver's pencil marks.
pub(crate) trait Board: Sized + 'static {
    /// A deduction as plain data. Words are made from it only on request.
    type Move: Copy;

    /// The techniques, easiest first.
    fn ladder(&self) -> &'static [Rung<Self>];

    /// Whether `step` still changes anything, after others of its round were made.
    fn is_open(&self, step: &Self::Move) -> bool;

    fn apply(&mut self, step: &Self::Move);

    /// The possibilities that a person must list to make `step`; at least 1.
    fn cases(&self, step: &Self::Move) -> u32;

    fn is_solved(&self) -> bool;

    /// How much is undecided, in cells. It prices each round's search, and the guessing where
    /// the ladder stalls.
    fn unknowns(&self) -> u32;

    /// Effort that the puzzle's plain features add, in hundredths of a score point.
    fn base_effort(&self) -> u32 {
        0
    }
}

/// The part of the ladder that a solver may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub top: Level,
    pub without: Option<&'static str>,
    pub omits: &'static [Role],
    /// Whether every rung makes all of its open moves at once. That gets as far, and sooner, but
    /// by more steps than a person would take.
    pub is_hasty: bool,
}

impl Reach {
    pub const FULL: Self = Self::up_to(Level::Expert);

    pub const fn up_to(top: Level) -> Self {
        Self { top, without: None, omits: &[], is_hasty: false }
    }

    pub const fn omitting(self, omits: &'static [Role]) -> Self {
        Self { omits, ..self }
    }

    pub fn allows(self, technique: &Technique) -> bool {
        technique.level <= self.top
            && self.without != Some(technique.name)
            && !self.omits.contains(&technique.role)
    }
}

/// Watches a climb. `()` watches nothing.
pub(crate) trait Observer<B: Board> {
    /// A round begins, with `open` moves of `technique` to choose from.
    fn round(&mut self, _board: &B, _technique: &'static Technique, _open: usize) {}

    /// `step` is about to be made.
    fn step(&mut self, _board: &B, _technique: &'static Technique, _step: &B::Move) {}
}

impl<B: Board> Observer<B> for () {}

/// Plays one round, and returns its technique, or `None` if nothing within `reach` is open.
/// `moves` is scratch space that the caller keeps, so that the hot path allocates nothing.
pub(crate) fn round<B: Board>(
    board: &mut B,
    reach: Reach,
    moves: &mut Vec<B::Move>,
    observer: &mut impl Observer<B>,
) -> Option<&'static Technique> {
    for Rung { technique, find } in board.ladder() {
        if !reach.allows(technique) {
            continue;
        }
        moves.clear();
        find(board, moves);
        if moves.is_empty() {
            continue;
        }
        observer.round(board, technique, moves.len());
        if technique.take == Take::One && !reach.is_hasty {
            let simplest = (0..moves.len()).min_by_key(|&index| board.cases(&moves[index]));
            moves.swap(0, simplest.unwrap_or(0));
            moves.truncate(1);
        }
        for (index, step) in moves.iter().enumerate() {
            if index == 0 || board.is_open(step) {
                debug_assert!(board.is_open(step), "{} makes no progress", technique.name);
                debug_assert!(board.cases(step) <= MOST_CASES, "{} is too long", technique.name);
                observer.step(board, technique, step);
                board.apply(step);
            }
        }
        return Some(technique);
    }
    None
}

/// Plays rounds until the puzzle is solved (true) or nothing within `reach` is open (false).
pub(crate) fn climb<B: Board>(
    board: &mut B,
    reach: Reach,
    moves: &mut Vec<B::Move>,
    observer: &mut impl Observer<B>,
) -> bool {
    while !board.is_solved() {
        if round(board, reach, moves, observer).is_none() {
            return false;
        }
    }
    true
}

/// Like [`climb`], but it makes every move that a round finds. That is quicker, for a generator
/// that only asks whether the ladder finishes.
pub(crate) fn rush<B: Board>(board: &mut B, reach: Reach, moves: &mut Vec<B::Move>) -> bool {
    let mut is_stalled = false;
    while !board.is_solved() && !is_stalled {
        is_stalled = true;
        for Rung { technique, find } in board.ladder() {
            // The routine techniques take turns, and any other waits until they have stalled.
            if !is_stalled && technique.take == Take::One {
                break;
            }
            moves.clear();
            if reach.allows(technique) {
                find(board, moves);
            }
            for step in &*moves {
                if board.is_open(step) {
                    board.apply(step);
                    is_stalled = false;
                }
            }
        }
    }
    board.is_solved()
}

/// `board` as the full ladder leaves it.
pub(crate) fn climbed<B: Board>(mut board: B) -> B {
    climb(&mut board, Reach::FULL, &mut Vec::new(), &mut ());
    board
}

/// The techniques of a ladder, in its order, each once in a level.
pub(crate) fn techniques<B: Board>(ladder: &'static [Rung<B>]) -> Vec<&'static Technique> {
    let mut seen = std::collections::BTreeSet::new();
    let all = ladder.iter().map(|rung| &rung.technique);
    all.filter(|technique| seen.insert((technique.level, technique.name))).collect()
}
