//! A clue that has all the loop cells it can take leaves its other neighbours empty. A clue with
//! only just enough neighbours left needs them all.

use std::mem::take;

use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::solve::lattice::Point;
use crate::solve::lattice::patch::RING;

pub fn full(marks: &mut Marks, moves: &mut Vec<Move>) {
    let rows = take(&mut marks.unseen.clue_full);
    marks.clues_in(rows).filter_map(|clue| full_at(marks, clue)).for_each(|step| moves.push(step));
}

pub fn full_at(marks: &Marks, clue: Point) -> Option<Move> {
    let visited = marks.sure.cells_around(clue);
    (visited == marks.values_at(clue).most() && visited < marks.possible.cells_around(clue)).then(
        || Move::new(Reason::ClueFull, clue, PatchMarks::off(marks.undecided_near(clue) & RING)),
    )
}

pub fn needs_all(marks: &mut Marks, moves: &mut Vec<Move>) {
    let rows = take(&mut marks.unseen.clue_needs_all);
    marks
        .clues_in(rows)
        .filter_map(|clue| needs_all_at(marks, clue))
        .for_each(|step| moves.push(step));
}

pub fn needs_all_at(marks: &Marks, clue: Point) -> Option<Move> {
    let free = marks.possible.cells_around(clue);
    (free == marks.values_at(clue).least() && free > marks.sure.cells_around(clue)).then(|| {
        Move::new(Reason::ClueNeedsAll, clue, PatchMarks::on(marks.undecided_near(clue) & RING))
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
        assert_deduces("clue-full", position, expected)
            .uses(".... .... ..## ..##")
            .finds("r3c4 off, r2c4-r3c4 off, r3c3-r3c4 off");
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
        assert_deduces("clue-needs-all", position, expected)
            .uses("##.. ##.. .... ....")
            .finds("r2c1 on");
    }
}
