//! A letter is at least the number of loop cells round any of its clues, and at most the number
//! of cells still free there. Once it is known, no other letter has its value.

use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::Point;
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};
use crate::genres::loops::sheet::SYMBOLS;
use crate::genres::loops::values::Values;

/// For each letter, the clue that narrows it most.
pub(super) fn bounds(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let sheet = &board.sheet;
    let mut best = [(Values::NONE, Point::default()); SYMBOLS];
    sheet.clues_in(!0).for_each(|clue| {
        let values = sheet.values_at(clue);
        if !values.is_known() {
            let (struck, best) = (values - sheet.room_at(clue), &mut best[sheet.symbol(clue)]);
            if !struck.is_empty() && struck.len() > best.0.len() {
                *best = (struck, clue);
            }
        }
    });
    for (symbol, (struck, clue)) in best.into_iter().enumerate() {
        if !struck.is_empty() {
            let step = Move::new(Reason::LetterBounds, clue, Marks::NONE);
            moves.push(step.striking(Strike::from(symbol, struck), Strike::NONE));
        }
    }
}

pub(super) fn taken(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let all = board.letter_values();
    let open = all.iter().filter(|values| !values.is_known()).fold(Values::NONE, |a, &b| a | b);
    for &values in all.iter().filter(|&&values| values.is_known() && !(values & open).is_empty()) {
        let rivals = (0..all.len())
            .filter(|&other| all[other] != values && !(all[other] & values).is_empty());
        let letters = rivals.fold(0, |letters, other| letters | 1 << other);
        let step = Move::new(Reason::LetterTaken, Point::default(), Marks::NONE);
        moves.push(step.striking(Strike { letters, values }, Strike::NONE));
    }
}
