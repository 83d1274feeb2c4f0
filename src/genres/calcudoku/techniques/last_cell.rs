//! A cage with one empty cell.
//!
//! A cage of one cell holds its target. In any other cage, once all cells but one are filled, the
//! clue says what the last must be: one digit for a sum or a product, and at most two for a
//! difference or a quotient.

use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::moves::Move;
use crate::genres::calcudoku::watch::CageWatch;

pub fn single_cells(marks: &mut Marks, moves: &mut Vec<Move>) {
    marks.search(CageWatch::SingleCell, |marks, cage| {
        marks.cage(cage).cells.len() == 1 && complete(marks, cage, moves)
    });
}

pub fn last_cells(marks: &mut Marks, moves: &mut Vec<Move>) {
    marks.search(CageWatch::LastCell, |marks, cage| {
        marks.cage(cage).cells.len() > 1 && complete(marks, cage, moves)
    });
}

fn complete(marks: &Marks, cage: usize, moves: &mut Vec<Move>) -> bool {
    let cage = marks.cage(cage);
    let mut open = marks.open_cells(cage);
    let (Some(last), None) = (open.next(), open.next()) else { return false };
    let digits = marks.goal(cage).last_digits(marks.digits());
    let step = Move::Complete { cell: marks.index(last) as u8, digits };
    let is_open = step.is_open(&marks.grid);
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
