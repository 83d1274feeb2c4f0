//! A cage's combinations.
//!
//! List the sets of digits that make the target, and see how each could stand in the cage. A
//! candidate that no arrangement uses goes. With one set there is nothing to choose; the more sets
//! and cells there are, the higher the rung.

use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::moves::{Move, Reason};
use crate::genres::calcudoku::notes::{FEW, MANY, Notes, SEVERAL};
use crate::solve::Level;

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

pub fn find(board: &mut CalcudokuBoard, level: Level, moves: &mut Vec<Move>) {
    for cage in board.refresh().iter() {
        let notes = &board.notes[cage];
        if is_readable(notes, level) {
            let (cage, cases) = (cage as u8, notes.cases as u8);
            moves.push(Move::Narrow {
                cage,
                cut: notes.cut(),
                cases,
                reason: Reason::Combinations,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_repeated_digit_keeps_out_of_the_corner() {
        Drawn::new(5, "aa/a", "50x").leaves("one-combination", "2 5 12345");
    }

    #[test]
    fn a_lost_digit_strikes_a_combination_but_not_for_a_beginner() {
        let drawn = || Drawn::new(6, "aa", "12x").marked("-6 -6");
        drawn().leaves("one-combination", "12345 12345");
        drawn().leaves("cage-combinations", "34 34");
    }

    #[test]
    fn a_hidden_sign_may_be_any_operation() {
        // 1 + 4, 2 + 3, 6 − 1, and 1 × 5 or 5 ÷ 1.
        Drawn::new(6, "aa", "5").marked("1").leaves("cage-combinations", "1 456");
    }

    #[test]
    fn more_than_thirty_combinations_are_not_listed() {
        let drawn = |target| Drawn::new(9, "aaa/aa", target);
        assert!(drawn("12+").board.notes[0].is_listed());
        assert!(!drawn("25+").board.notes[0].is_listed());
    }
}
