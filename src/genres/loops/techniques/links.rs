//! The loop enters and leaves each of its cells. So a loop cell with only two ways open uses
//! both, and a cell with fewer than two is a dead end and stays empty.

use std::mem::take;

use crate::genres::loops::lattice::patch::CENTRE_LINKS;
use crate::genres::loops::lattice::{EVEN, Point, bits};
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn two_links(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for y in bits(take(&mut sheet.unseen.two_links) & sheet.cell_rows) {
        let (drawn, open) = (sheet.sure.links_in_row(y), sheet.possible.links_in_row(y));
        for x in bits(sheet.sure[y] & EVEN & open.two & !open.three & !drawn.two) {
            let cell = Point::new(y, x);
            let links = sheet.undecided_near(cell) & CENTRE_LINKS;
            moves.push(Move::new(Reason::TwoLinks, cell, Marks::on(links)));
        }
    }
}

pub(super) fn dead_ends(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for y in bits(take(&mut sheet.unseen.dead_end) & sheet.cell_rows) {
        for x in bits(sheet.undecided_in_row(y) & EVEN & !sheet.possible.links_in_row(y).two) {
            moves.push(Move::new(Reason::DeadEnd, Point::new(y, x), Marks::centre(false)));
        }
    }
}
