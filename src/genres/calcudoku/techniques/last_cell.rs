//! A cage with one empty cell.
//!
//! A cage of one cell holds its target. In any other cage, once all cells but one are filled, the
//! clue says what the last must be: one digit for a sum or a product, and at most two for a
//! difference or a quotient.

use crate::genres::calcudoku::position::Position;
use crate::genres::calcudoku::step::Step;
use crate::genres::calcudoku::watch::CageWatch;

pub(super) fn single_cells(position: &mut Position, moves: &mut Vec<Step>) {
    position.search(CageWatch::SingleCell, |position, cage| {
        position.cage(cage).cells.len() == 1 && complete(position, cage, moves)
    });
}

pub(super) fn last_cells(position: &mut Position, moves: &mut Vec<Step>) {
    position.search(CageWatch::LastCell, |position, cage| {
        position.cage(cage).cells.len() > 1 && complete(position, cage, moves)
    });
}

fn complete(position: &Position, cage: usize, moves: &mut Vec<Step>) -> bool {
    let cage = position.cage(cage);
    let mut open = position.open_cells(cage);
    let (Some(last), None) = (open.next(), open.next()) else { return false };
    let digits = position.goal(cage).last_digits(position.digits());
    let step = Step::Complete { cell: position.index(last) as u8, digits };
    let is_open = step.is_open(&position.grid);
    moves.extend(is_open.then_some(step));
    is_open
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_single_cell_holds_its_target() {
        Drawn::new(4, "a", "3").leaves("single-cell", "3 124 124 124");
    }

    #[test]
    fn a_product_fixes_its_last_cell() {
        Drawn::new(5, "aaa", "30x").marked("=2 =5").leaves("cage-last-cell", "2 5 3 14 14");
    }

    #[test]
    fn a_difference_leaves_two_digits() {
        Drawn::new(5, "aa", "2-").marked("=3").leaves("cage-last-cell", "3 15 1245");
    }
}
