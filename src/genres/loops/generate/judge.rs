//! Asks the ladder how a set of clues stands against a request.

use crate::genres::loops::{Clue, Kind, LoopBoard, Move};
use crate::genres::{Genre, Request};
use crate::logic::ladder::{self, Board, Reach};
use crate::logic::{Cell, GridSize, Level};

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

    /// Whether a lettered puzzle must need one of the harder techniques of a plain one.
    pub fn features_numbers_among_letters(self) -> bool {
        let Some(featured) = self.featuring.filter(|_| self.kind == Kind::Lettered) else {
            return false;
        };
        let first_rung = Kind::Plain.techniques().into_iter().find(|one| one.name == featured);
        first_rung
            .is_some_and(|technique| (Level::Medium..Level::Expert).contains(&technique.level))
    }
}

pub(super) struct Judge {
    pub goal: Goal,
    /// As the last question left it.
    pub board: LoopBoard,
    moves: Vec<Move>,
}

impl Judge {
    pub fn new(goal: Goal, size: GridSize) -> Self {
        Self { goal, board: LoopBoard::new(goal.kind, size, &[]), moves: Vec::with_capacity(64) }
    }

    /// Whether the goal's level is enough to finish the puzzle.
    pub fn solves(&mut self, clues: &[Option<Clue>]) -> bool {
        self.solves_within(clues, Reach::up_to(self.goal.level))
    }

    pub fn solves_within(&mut self, clues: &[Option<Clue>], reach: Reach) -> bool {
        self.board.reset(clues);
        ladder::climb(&mut self.board, reach, &mut self.moves, &mut ())
    }

    /// Climbs on clues that may have no solution, and stops at a contradiction (false).
    pub fn withstands(&mut self, clues: &[Option<Clue>]) -> bool {
        let reach = Reach::up_to(self.goal.level);
        self.board.reset(clues);
        while !self.board.is_solved() {
            match ladder::round(&mut self.board, reach, &mut self.moves, &mut ()) {
                None => break,
                Some(technique) if technique.level == Level::Beginner => {}
                Some(_) if self.board.is_contradicted() => return false,
                Some(_) => {}
            }
        }
        !self.board.is_contradicted()
    }

    /// How much the last climb left open: cells, and the letters' spare values.
    pub fn doubt(&self) -> usize {
        let spare = self.board.letter_values().iter().map(|values| values.len().saturating_sub(1));
        (self.board.unknowns() + spare.sum::<u32>()) as usize
    }

    /// The cells whose links the last climb left open.
    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.size.cells().filter(|&cell| self.board.has_undecided_link(cell))
    }

    /// Whether a puzzle that the level finishes can do without something that the goal wants it
    /// to need: the level itself, the featured technique, or a step that relates two letters.
    pub fn is_too_easy(&mut self, clues: &[Option<Clue>]) -> bool {
        let Goal { kind, level, featuring } = self.goal;
        let without_featured = Reach { top: level, without: featuring };
        level.below().is_some_and(|below| self.solves_within(clues, Reach::up_to(below)))
            || featuring.is_some() && self.solves_within(clues, without_featured)
            || kind == Kind::Lettered && level >= Level::Medium && self.solves_unrelated(clues)
    }

    fn solves_unrelated(&mut self, clues: &[Option<Clue>]) -> bool {
        self.board.relate_letters(false);
        let is_solved = self.solves(clues);
        self.board.relate_letters(true);
        is_solved
    }
}
