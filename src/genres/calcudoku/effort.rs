//! Calcudoku's weights in the shared model of effort, in hundredths of a score point.
//!
//! The three plain features and the weights up to `medium` were fitted to a publisher's four levels
//! at 7×7. Few of those puzzles need more, so the weights above `medium` simply continue the rise.

use super::board::CalcudokuBoard;
use super::cage::Operation;

/// For each doubling of the combinations that a cage's clue allows.
const PER_DOUBLING: u32 = 78;
/// For each cell in a cage of three or more, where digits must be arranged as well as chosen.
const PER_CELL_OF_LARGE_CAGE: u32 = 52;
/// For each cage that may be a difference, which says nothing of how large its digits are.
const PER_DIFFERENCE: u32 = 72;

/// The effort of making a step at each level, and of searching for it.
pub(super) const BEGINNER: (u32, u32) = (6, 16);
pub(super) const EASY: (u32, u32) = (16, 20);
pub(super) const MEDIUM: (u32, u32) = (60, 170);
pub(super) const HARD: (u32, u32) = (80, 200);
pub(super) const EXPERT: (u32, u32) = (700, 700);

/// The effort of taking in the clues, before any step is made.
pub(super) fn of_clues(board: &CalcudokuBoard) -> u32 {
    let puzzle = board.marks.puzzle();
    let efforts = puzzle.cages.iter().zip(&board.notes).map(|(cage, notes)| {
        let cells = cage.cells.len() as u32;
        let combinations = if cells == 1 { 1 } else { notes.combinations_of_clue().max(1) };
        // The fourth power gives the logarithm in quarters.
        let doublings = PER_DOUBLING * combinations.pow(4).ilog2() / 4;
        let may_be_difference = cage.operations(puzzle.hidden).has(Operation::Subtract);
        doublings
            + PER_CELL_OF_LARGE_CAGE * if cells > 2 { cells } else { 0 }
            + PER_DIFFERENCE * u32::from(may_be_difference)
    });
    efforts.sum()
}
