//! List the ways in which a clue can take its cells so that each of them can still have exactly
//! two links. Whatever all the ways have in common is so, and a letter has no value that none of
//! them gives.

use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Move, Reason, Strike};

/// The clues that give something away in at most `MOST` ways.
pub fn find<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    board.survey.list_ways(&board.marks);
    for site in &board.survey.sites {
        let cases = site.ways.all().len();
        if (1..=MOST.into()).contains(&cases) {
            let struck = site.surroundings.values - site.ways.values;
            let step = Move::new(Reason::Ways, site.clue, site.ways.common)
                .striking(Strike::from(board.marks.symbol(site.clue), struck), Strike::NONE);
            if !step.is_empty() {
                moves.push(step.with_cases(cases));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_two_in_a_corner_takes_its_diagonal_neighbour() {
        let position = "
            . . 3 x

            . o o .

            . . . .

            2 . . 2";
        let expected = "Of its undecided neighbours, the 2 at r4c1 can only miss ↑ or → (other \
            choices do not link up). In each case r3c2 is on the loop.";
        assert_deduces("clue-ways", position, expected)
            .uses(".... .... ##.. ##..")
            .finds("r3c2 on");
    }
}
