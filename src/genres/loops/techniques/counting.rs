//! A clue that has all the loop cells it can take leaves its other neighbours empty. A clue with
//! only just enough neighbours left needs them all.

use std::mem::take;

use crate::genres::loops::lattice::Point;
use crate::genres::loops::lattice::patch::RING;
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn full(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let rows = take(&mut sheet.unseen.clue_full);
    sheet.clues_in(rows).filter_map(|clue| full_at(sheet, clue)).for_each(|step| moves.push(step));
}

pub(super) fn full_at(sheet: &Sheet, clue: Point) -> Option<Move> {
    let visited = sheet.sure.cells_around(clue);
    (visited == sheet.values_at(clue).most() && visited < sheet.possible.cells_around(clue))
        .then(|| Move::new(Reason::ClueFull, clue, Marks::off(sheet.undecided_near(clue) & RING)))
}

pub(super) fn needs_all(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let rows = take(&mut sheet.unseen.clue_needs_all);
    sheet
        .clues_in(rows)
        .filter_map(|clue| needs_all_at(sheet, clue))
        .for_each(|step| moves.push(step));
}

pub(super) fn needs_all_at(sheet: &Sheet, clue: Point) -> Option<Move> {
    let free = sheet.possible.cells_around(clue);
    (free == sheet.values_at(clue).least() && free > sheet.sure.cells_around(clue)).then(|| {
        Move::new(Reason::ClueNeedsAll, clue, Marks::on(sheet.undecided_near(clue) & RING))
    })
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_full_clue_empties_its_other_neighbours() {
        let position = "
            . 3 . .

            o . . .
            |
            o-o o .
              | |
            3 o-o 2";
        let expected = "The 2 at r4c4 already has its 2, so r3c4 is empty.";
        assert_deduces("clue-full", position, expected);
    }

    #[test]
    fn a_clue_with_no_cell_to_spare_takes_them_all() {
        let position = "
            2 x x 2

            . o-o-o
                  |
            . o 8 o
                  |
            . o-o-o";
        let expected = "The 2 at r1c1 has room for only 2, so r2c1 is on the loop.";
        assert_deduces("clue-needs-all", position, expected);
    }
}
