//! There is only one loop. So the two ends of a line may not be joined while a loop cell lies
//! elsewhere, or while a clue still lacks cells.

use std::mem::take;

use crate::genres::loops::lattice::{EVEN, Point, bits};
use crate::genres::loops::moves::{Marks, Move, Reason};
use crate::genres::loops::sheet::Sheet;

pub(super) fn find(sheet: &mut Sheet, moves: &mut Vec<Move>) {
    for y in bits(take(&mut sheet.unseen.early_closing) & sheet.cell_rows) {
        let drawn = sheet.sure.links_in_row(y);
        for x in bits(drawn.one & !drawn.two & EVEN) {
            let end = Point::new(y, x);
            let far_end = sheet.far_end(end);
            let link = end.halfway_to(far_end);
            if !matches!(end.distance_to(far_end), (0, 2) | (2, 0)) || !sheet.is_undecided(link) {
                continue;
            }
            if sheet.lines > 1 || unmet_clue(sheet).is_some() {
                moves.push(Move::new(Reason::EarlyClosing, link, Marks::centre(false)));
            } else {
                // A loop cell found anywhere will rule this link out, so it must be seen again.
                sheet.unseen.early_closing |= 1 << y;
            }
        }
    }
}

/// A clue that the loop cells found so far do not meet.
pub(super) fn unmet_clue(sheet: &Sheet) -> Option<Point> {
    sheet.clues_in(!0).find(|&clue| !sheet.values_at(clue).contains(sheet.sure.cells_around(clue)))
}
