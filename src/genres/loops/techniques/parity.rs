//! The loop leaves a region as often as it enters, so it crosses the region's border an even
//! number of times. When only one crossing is undecided, the others decide it.

use super::faces::Faces;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Marks, Move, Reason};

/// Such a border is a walk from one side of the link to the other over decided links.
pub(super) fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let faces = Faces::by_side(&board.sheet, board.size);
    board.sheet.undecided().filter(|point| !point.is_cell()).for_each(|link| {
        if let Some(is_used) = faces.differ(link.sides()) {
            moves.push(Move::new(Reason::RegionParity, link, Marks::centre(is_used)));
        }
    });
}
