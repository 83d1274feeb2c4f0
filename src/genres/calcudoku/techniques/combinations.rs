//! A cage's combinations.
//!
//! List the sets of digits that make the target, and see how each could stand in the cage. A
//! candidate that no arrangement uses goes. With one set there is nothing to choose; the more sets
//! and cells there are, the higher the rung.

use super::{FEW, MANY, SEVERAL};
use crate::genres::calcudoku::board::Board;
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::step::{Reason, Step};
use crate::logic::Level;

/// A beginner arranges one combination in at most this many cells.
const MOST_CELLS_AT_A_GLANCE: u32 = 4;

/// Whether a solver at `level` reads a cage's `notes`.
pub fn is_readable(notes: &Notes, level: Level) -> bool {
    match level {
        Level::Beginner => {
            notes.is_complete
                && (2..=MOST_CELLS_AT_A_GLANCE).contains(&notes.open)
                && notes.cases == 1
                && notes.remainders().count() == 1
        }
        Level::Easy => notes.load() <= FEW,
        Level::Medium => notes.load() <= SEVERAL,
        Level::Hard | Level::Expert => notes.load() <= MANY,
    }
}

pub(super) fn find(board: &mut Board, level: Level, moves: &mut Vec<Step>) {
    for cage in board.refresh().iter() {
        let notes = &board.notes[cage];
        if is_readable(notes, level) {
            let (cage, cases) = (cage as u8, notes.cases as u8);
            moves.push(Step::Narrow {
                cage,
                cut: notes.cut(),
                cases,
                reason: Reason::Combinations,
            });
        }
    }
}
