//! The loop enters and leaves each of its cells. So a loop cell with only two ways open uses
//! both, and the line runs on for as long as it has only one way to go. A cell with fewer than two is a dead end and stays empty.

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

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_line_runs_on_while_it_has_no_choice() {
        let position = "
            o . . .

            . 6 . .

            . . . .";
        let expected = "From r1c1 on, each cell leaves the line no choice, so the loop runs \
            r3c3–r3c2–r3c1–r2c1–r1c1–r1c2–r1c3.";
        assert_deduces("two-links", position, expected);
    }

    #[test]
    fn a_cell_with_one_way_in_is_empty() {
        let position = "
            . 3 . .

            o . o .
            |   |
            o-o o x
              | |
            3 o-o 2";
        let expected = "r1c1 is a dead end, so it is empty.";
        assert_deduces("dead-end", position, expected);
    }
}
