//! A digit that a cage must hold.
//!
//! If every combination of a cage has some digit, and all the cage's places for it lie in one row,
//! column or box, the rest of that house cannot have it. 8 in three cells of a row is 1+2+5 or
//! 1+3+4, so the row's 1 is in that cage.

use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::{Move, Reason, Strike};
use crate::genres::killer::shape::HouseSet;
use crate::solve::digits::Watch;

const WATCH: Watch = Watch::own(0);

pub fn find(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    let open = board.open();
    for cage in board.every_cage() {
        let cells = board.cells_of(cage) & open;
        if !cells.has_several() || !board.grid.is_unsettled(cage, WATCH) {
            continue;
        }
        let (choices, before) = (board.line(cage).choices(), moves.len());
        let certain = choices.certain & choices.possible;
        if !certain.is_empty() {
            let houses = cells.iter().map(|cell| board.shape.houses_of[cell]);
            let none = (HouseSet::EMPTY, HouseSet::EMPTY);
            let (_, shared) = houses.fold(none, |(once, twice), it| (once | it, twice | once & it));
            for house in shared.iter() {
                let within = board.shape.cells_of(house);
                let victims = (within & open) - cells;
                let digits = (certain - board.options(cells - within)) & board.options(victims);
                if !digits.is_empty() {
                    let (reason, cases) = (Reason::Claim { cage }, choices.cases);
                    moves.push(Move::Strike(Strike { victims, digits, house, reason, cases }));
                }
            }
        }
        if moves.len() == before {
            board.grid.settle(cage, WATCH);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::killer::testing::Drawn;

    #[test]
    fn a_digit_of_every_combination_leaves_the_rest_of_the_row() {
        Drawn::new(6, "..aaa", "8").leaves("cage-claim", "23456 23456 123456 . . 23456");
    }

    #[test]
    fn a_digit_that_may_be_round_the_corner_claims_nothing() {
        let drawn = |marks| Drawn::new(6, "..aa/...a", "6").marked(marks);
        drawn(".").leaves("cage-claim", "123456");
        drawn(". . . . . . . . . 23").leaves("cage-claim", "23456");
    }
}
