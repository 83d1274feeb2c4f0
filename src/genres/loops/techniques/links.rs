//! The loop enters and leaves each of its cells. So a loop cell with only two ways open uses
//! both, and a cell with fewer than two is a dead end and stays empty.

use std::mem::take;

use crate::genres::loops::lattice::{EVEN, Point, bits};
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn two_links(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for y in bits(take(&mut sheet.unseen.two_links) & sheet.cell_rows) {
        two_links_in(sheet, y).for_each(|step| moves.push(step));
    }
}

pub(super) fn two_links_in(sheet: &Sheet, y: usize) -> impl Iterator<Item = Move> {
    let (drawn, open) = (sheet.sure.links_in_row(y), sheet.possible.links_in_row(y));
    bits(sheet.sure[y] & EVEN & open.two & !open.three & !drawn.two).map(move |x| {
        let cell = Point::new(y, x);
        Move::new(Reason::TwoLinks, cell, Marks::on(sheet.undecided_links(cell)))
    })
}

pub(super) fn dead_ends(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for y in bits(take(&mut sheet.unseen.dead_end) & sheet.cell_rows) {
        dead_ends_in(sheet, y).for_each(|step| moves.push(step));
    }
}

pub(super) fn dead_ends_in(sheet: &Sheet, y: usize) -> impl Iterator<Item = Move> {
    bits(sheet.undecided_in_row(y) & EVEN & !sheet.possible.links_in_row(y).two)
        .map(move |x| Move::new(Reason::DeadEnd, Point::new(y, x), Marks::centre(false)))
}
