//! A clue that has all the loop cells it can take leaves its other neighbours empty. A clue with
//! only just enough neighbours left needs them all.

use std::mem::take;

use crate::genres::loops::lattice::patch::RING;
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn full(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let rows = take(&mut sheet.unseen.clue_full);
    sheet.clues_in(rows).for_each(|clue| {
        let visited = sheet.sure.cells_around(clue);
        if visited == sheet.values_at(clue).most() && visited < sheet.possible.cells_around(clue) {
            moves.push(Move::new(
                Reason::ClueFull,
                clue,
                Marks::off(sheet.undecided_near(clue) & RING),
            ));
        }
    });
}

pub(super) fn needs_all(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    let rows = take(&mut sheet.unseen.clue_needs_all);
    sheet.clues_in(rows).for_each(|clue| {
        let free = sheet.possible.cells_around(clue);
        if free == sheet.values_at(clue).least() && free > sheet.sure.cells_around(clue) {
            moves.push(Move::new(
                Reason::ClueNeedsAll,
                clue,
                Marks::on(sheet.undecided_near(clue) & RING),
            ));
        }
    });
}
