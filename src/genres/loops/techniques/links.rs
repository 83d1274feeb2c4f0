//! The loop enters and leaves each of its cells. So a loop cell with only two ways open uses
//! both, and the line runs on for as long as it has only one way to go. A cell with fewer than two
//! is a dead end and stays empty.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::solve::lattice::{EVEN, Point};

pub fn two_links(marks: &mut Marks, moves: &mut Vec<Move>) {
    for y in ones(take(&mut marks.unseen.two_links) & marks.cell_rows) {
        two_links_in(marks, y).for_each(|step| moves.push(step));
    }
}

pub fn two_links_in(marks: &Marks, y: usize) -> impl Iterator<Item = Move> {
    marks
        .forced_in(y)
        .map(|cell| Move::new(Reason::TwoLinks, cell, PatchMarks::on(marks.undecided_links(cell))))
}

pub fn dead_ends(marks: &mut Marks, moves: &mut Vec<Move>) {
    for y in ones(take(&mut marks.unseen.dead_end) & marks.cell_rows) {
        dead_ends_in(marks, y).for_each(|step| moves.push(step));
    }
}

pub fn dead_ends_in(marks: &Marks, y: usize) -> impl Iterator<Item = Move> {
    ones(marks.undecided_in_row(y) & EVEN & !marks.possible.links_in_row(y).two)
        .map(move |x| Move::new(Reason::DeadEnd, Point::new(y, x), PatchMarks::centre(false)))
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
        assert_deduces("two-links", position, expected).uses("##.. ##.. ##..");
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
        assert_deduces("dead-end", position, expected)
            .uses("##.. .... .... ....")
            .finds("r1c1 off, r1c1-r2c1 off");
    }
}
