//! There is only one loop. So the two ends of a line may not be joined while a loop cell lies
//! elsewhere, or while a clue still lacks cells.
//!
//! Nor may they be joined through a cell between them: a short circuit. If that cell has no other
//! way out it is empty, and if it is on the loop and has one other way, it takes that.

use std::mem::take;

use crate::base::bits::ones;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::marks::Marks;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::solve::lattice::{Point, patch};

pub fn early(marks: &mut Marks, moves: &mut Vec<Move>) {
    for y in ones(take(&mut marks.unseen.early_closing) & marks.cell_rows) {
        for end in marks.ends_in(y) {
            match marks.closing_link(end).map(|link| early_at(marks, link)) {
                Some(Some(step)) => moves.push(step),
                // A loop cell found anywhere will rule this link out, so it must be seen again.
                Some(None) => marks.unseen.early_closing |= 1 << y,
                None => {}
            }
        }
    }
}

pub fn early_at(marks: &Marks, link: Point) -> Option<Move> {
    let end = link.ends()[0];
    let closes = marks.is_end(end) && marks.closing_link(end) == Some(link);
    (closes && (marks.lines > 1 || unmet_clue(marks).is_some()))
        .then(|| Move::new(Reason::EarlyClosing, link, PatchMarks::centre(false)))
}

/// A clue that the loop cells found so far do not meet.
pub fn unmet_clue(marks: &Marks) -> Option<Point> {
    marks.clues_in(!0).find(|&clue| !marks.values_at(clue).contains(marks.sure.cells_around(clue)))
}

pub fn short_circuits(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let marks = &board.marks;
    for end in ones(marks.cell_rows).flat_map(|y| marks.ends_in(y)) {
        let far_end = marks.far_end(end);
        let (down, right) = end.distance_to(far_end);
        if end < far_end && down.abs() + right.abs() == 4 {
            let between = end.links().into_iter().map(|link| end.across(link));
            moves.extend(between.filter_map(|cell| short_circuit(marks, cell, [end, far_end])));
        }
    }
}

fn short_circuit(marks: &Marks, cell: Point, ends: [Point; 2]) -> Option<Move> {
    let is_beside = |end| matches!(cell.distance_to(end), (0, 2 | -2) | (2 | -2, 0));
    if !is_beside(ends[1]) || !marks.possible.contains(cell) || marks.sure.links_at(cell) > 0 {
        return None;
    }
    let circuit =
        patch::of(cell.halfway_to(ends[0]), cell) | patch::of(cell.halfway_to(ends[1]), cell);
    let (open, is_visited) = (marks.undecided_links(cell), marks.sure.contains(cell));
    if open & circuit != circuit || marks.lines < 2 + u32::from(is_visited) {
        return None;
    }
    let found = match (is_visited, (open & !circuit).count_ones()) {
        (false, 0) => PatchMarks::centre(false),
        (true, 1) => PatchMarks::on(open & !circuit),
        _ => return None,
    };
    Some(Move::new(Reason::ShortCircuit, cell, found).with_partner(ends[0], PatchMarks::NONE))
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_line_may_not_close_without_another() {
        let position = "
            x x 3 x

            o-o o-o
            |     |
            o-o o-o

            2 x x 2";
        let expected = "The loop cannot run r2c2–r3c2, as that would close it and leave out \
            r2c3.";
        assert_deduces("early-closing", position, expected)
            .uses(".... ###. ##.. ....")
            .finds("r2c2-r3c2 off");
    }

    #[test]
    fn a_cell_that_could_only_close_a_line_is_empty() {
        let position = "
            x . o-o x
                  |
            3 o . o 4

            . o . o-o
                    |
            . o 6 . o
                    |
            2 . . o-o";
        let expected = "r4c4 could only join r3c4 and r5c4, the ends of one line, and close the loop \
            early. So it is empty.";
        assert_deduces("short-circuit", position, expected);
    }
}
