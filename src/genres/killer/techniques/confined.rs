//! A digit that a house has room for only in one cage.
//!
//! That cage must then hold it. Its combinations without the digit are impossible, and its cells
//! outside the house cannot have the digit a second time.

use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::{Move, Reason, Strike};
use crate::solve::digits::DigitSet;
use crate::solve::sums::Line;

pub fn find(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    let open = board.open();
    for house in 0..board.shape.house_count() {
        let within = board.shape.cells_of(house) & open;
        for cage in board.cages_at(within) {
            let cells = board.cells_of(cage) & open;
            if !(cells & within).has_several() {
                continue;
            }
            let confined = board.grid.needed(house) - board.options(within - cells);
            if confined.is_empty() {
                continue;
            }
            let line = board.line(cage);
            let possible = kept(line, confined).fold(DigitSet::EMPTY, |all, set| all | set);
            let (victims, digits, cases) = match board.options(cells - within) & confined {
                DigitSet::EMPTY => (cells, board.options(cells) - possible, line.choices().cases),
                beyond => (cells - within, beyond, 1),
            };
            if !digits.is_empty() && !possible.is_empty() {
                let reason = Reason::Confined { cage, confined };
                moves.push(Move::Strike(Strike { victims, digits, house, reason, cases }));
            }
        }
    }
}

/// The combinations of a cage that have all the `confined` digits.
pub fn kept(line: Line<'_>, confined: DigitSet) -> impl Iterator<Item = DigitSet> {
    line.kept_sets().filter(move |&set| confined.is_subset_of(set))
}

#[cfg(test)]
mod tests {
    use crate::genres::killer::testing::Drawn;

    #[test]
    fn the_cage_keeps_the_combinations_that_have_the_digit() {
        Drawn::new(6, "..aa", "7").marked("-6 -6 . . -6 -6").leaves("confined-digit", ". . 16 16");
    }

    #[test]
    fn the_digit_leaves_the_cage_s_cells_outside_the_house() {
        let drawn = Drawn::new(6, "..aa/...a", "12").marked("-6 -6 . . -6 -6");
        drawn.leaves("confined-digit", ". . . . . . . . . 12345");
    }
}
