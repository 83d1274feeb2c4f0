//! Asks the ladder how a set of clues stands against a request.

use crate::base::{Cell, GridSize};
use crate::genres::Request;
use crate::genres::loops::ladder::rungs;
use crate::genres::loops::{Clue, Kind, LoopBoard, Move};
use crate::solve::Level;
use crate::solve::ladder::{self, Board, Observer, Reach, Role, Technique};

/// The most cases that a fussy judge lists in one step, at each level.
const FUSSY_CASES: [u32; 5] = [6, 6, 10, 16, 16];
/// The most suppositions that it makes, with one more for each so many cells of the grid.
const FUSSY_SUPPOSITIONS: usize = 3;
const CELLS_PER_SUPPOSITION: usize = 110;
/// It supposes only with so few cells open, among numbers and among letters. Searching more for a
/// supposition is slow for people too, and mostly ends in a second solution.
const FUSSY_OPEN_CELLS: [u32; 2] = [64, 110];

/// The ladder up to `top`, without the last resort, which no generated puzzle may need.
pub(super) const fn reach(top: Level) -> Reach {
    Reach::up_to(top).omitting(&[Role::LastResort])
}

/// What a request asks of the way in which its puzzles are solved.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub kind: Kind,
    pub level: Level,
    pub featuring: Option<&'static str>,
}

impl Goal {
    pub fn of(request: &Request) -> Self {
        Self { kind: Kind::of(request.genre), level: request.level, featuring: request.featuring }
    }

    /// Listing ways nearly always does the work of `shared-neighbours`, so it takes many clues and
    /// many attempts to find a need for it.
    pub fn features_rarity(self) -> bool {
        self.featuring == Some("shared-neighbours")
    }

    /// Whether a lettered puzzle must need one of the harder techniques of a plain one.
    pub fn features_numbers_among_letters(self) -> bool {
        let Some(featured) = self.featuring.filter(|_| self.kind == Kind::Lettered) else {
            return false;
        };
        let first_rung =
            rungs(Kind::Plain).iter().map(|rung| rung.technique).find(|one| one.name == featured);
        first_rung
            .is_some_and(|technique| (Level::Medium..Level::Expert).contains(&technique.level))
    }
}

/// The toil in one climb: what a level allows, but a good puzzle has little of.
#[derive(Default)]
struct Toil {
    most_cases: u32,
    suppositions: usize,
}

impl Observer<LoopBoard> for Toil {
    fn step(&mut self, board: &LoopBoard, technique: &'static Technique, step: &Move) {
        if technique.level == Level::Expert {
            self.suppositions += 1;
        } else {
            self.most_cases = self.most_cases.max(board.cases(step));
        }
    }
}

pub(super) struct Judge {
    pub goal: Goal,
    /// As the last question left it.
    pub board: LoopBoard,
    /// Whether a solve with long lists of cases, or with many suppositions, counts as a stall.
    pub is_fussy: bool,
    moves: Vec<Move>,
}

impl Judge {
    pub fn new(goal: Goal, size: GridSize) -> Self {
        let board = LoopBoard::new(goal.kind, size, &[]);
        Self { goal, board, is_fussy: false, moves: Vec::with_capacity(64) }
    }

    /// Whether the goal's level is enough to finish the puzzle.
    pub fn solves(&mut self, clues: &[Option<Clue>]) -> bool {
        self.climb_while(clues, |_| true) && self.board.is_solved()
    }

    /// Climbs on clues that may have no solution, and stops at a contradiction (false).
    pub fn withstands(&mut self, clues: &[Option<Clue>]) -> bool {
        self.climb_while(clues, |board| !board.is_contradicted()) && !self.board.is_contradicted()
    }

    /// Climbs until the end or a stall; false if toil, or `is_sound` after a step above
    /// `beginner`, stops it sooner.
    fn climb_while(
        &mut self,
        clues: &[Option<Clue>],
        is_sound: impl Fn(&LoopBoard) -> bool,
    ) -> bool {
        let most_cases = FUSSY_CASES[self.goal.level as usize];
        let suppositions = FUSSY_SUPPOSITIONS + self.extra_suppositions();
        let most_open = FUSSY_OPEN_CELLS[usize::from(self.goal.kind == Kind::Lettered)];
        let mut toil = Toil::default();
        self.board.reset(clues);
        while !self.board.is_solved() {
            let may_suppose = self.goal.level == Level::Expert
                && (!self.is_fussy
                    || toil.suppositions < suppositions && self.board.unknowns() <= most_open);
            let top = if may_suppose { Level::Expert } else { self.goal.level.min(Level::Hard) };
            let round = ladder::round(&mut self.board, reach(top), &mut self.moves, &mut toil);
            let Some(technique) = round else { break };
            if self.is_fussy && toil.most_cases > most_cases
                || technique.level > Level::Beginner && !is_sound(&self.board)
            {
                return false;
            }
        }
        true
    }

    /// Whether any solver with these techniques finishes the puzzle, however long it takes.
    fn solves_within(&mut self, clues: &[Option<Clue>], reach: Reach) -> bool {
        self.board.reset(clues);
        ladder::climb(&mut self.board, reach, &mut self.moves, &mut ())
    }

    /// How much the last climb left open: cells, and the letters' spare values.
    pub fn doubt(&self) -> usize {
        let spare = self.board.letter_values().iter().map(|values| values.len().saturating_sub(1));
        self.board.unknowns() as usize + spare.sum::<usize>()
    }

    /// The cells whose links the last climb left open.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.size.cells().filter(|&cell| self.board.has_undecided_link(cell))
    }

    /// Whether a puzzle that the level finishes can do without something that the goal wants it
    /// to need: the level itself, the featured technique, or a step that relates two letters.
    pub fn is_too_easy(&mut self, clues: &[Option<Clue>]) -> bool {
        let Goal { kind, level, featuring } = self.goal;
        let without_featured = Reach { without: featuring, ..reach(level) };
        level.below().is_some_and(|below| self.solves_within(clues, reach(below)))
            || featuring.is_some() && self.solves_within(clues, without_featured)
            || kind == Kind::Lettered && level >= Level::Medium && self.solves_unrelated(clues)
            || self.is_fussy && level == Level::Expert && self.supposes_too_little(clues)
    }

    /// In a large grid, a lone supposition adds too little to the effort of a hard puzzle.
    fn supposes_too_little(&mut self, clues: &[Option<Clue>]) -> bool {
        let (least, mut toil) = (self.extra_suppositions(), Toil::default());
        if least <= 1 {
            return false;
        }
        self.board.reset(clues);
        ladder::climb(&mut self.board, reach(Level::Expert), &mut self.moves, &mut toil);
        toil.suppositions < least
    }

    fn extra_suppositions(&self) -> usize {
        self.board.size.area() / CELLS_PER_SUPPOSITION
    }

    fn solves_unrelated(&mut self, clues: &[Option<Clue>]) -> bool {
        let unrelated = &[Role::LastResort, Role::Relating];
        self.solves_within(clues, Reach::up_to(self.goal.level).omitting(unrelated))
    }
}
