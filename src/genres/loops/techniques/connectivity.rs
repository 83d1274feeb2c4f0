//! The loop is all one piece: see [`connectivity`].

use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Move, PatchMarks, Reason};
use crate::solve::loops::connectivity::{self, Narrows};

pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let [off, on] = [false, true].map(PatchMarks::centre);
    let step = |narrows| match narrows {
        Narrows::Wall(cell) => Move::new(Reason::CutOff, cell, off),
        Narrows::Door { door, beyond, entrances } => {
            Move::new(Reason::CutOff, beyond, off).with_partner(door, PatchMarks::off(entrances))
        }
        Narrows::Bottleneck([first, second]) => {
            Move::new(Reason::Bottleneck, first, on).with_partner(second, on).with_cases(2)
        }
    };
    moves.extend(connectivity::find(&board.marks, board.size).into_iter().map(step));
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_walled_off_region_is_empty() {
        let position = "
            o . x . .

            . . x . .";
        let expected = "The loop cannot reach the region of r1c4, r1c5, r2c4 and r2c5, so all of it is \
            empty.";
        assert_deduces("connectivity", position, expected).uses("...## ...##").finds("r1c4 off, r1c5 off, r2c4 off, r2c5 off, r1c4-r1c5 off, r1c4-r2c4 off, r1c5-r2c5 off, r2c4-r2c5 off");
    }

    #[test]
    fn a_region_with_one_door_is_empty() {
        let position = "
            A C E x . .

            E o-o-o o .
              |
            o-o H o . K
            |
            o-o M . o-o
              |       |
            x o x x H o
              |       |
            C o-o-o-o-o
            A=1 C=2 E=3 H=67 K=45 M=45";
        let expected = "The loop could enter and leave the region of r1c5, r1c6 and r2c6 only through \
            r2c5, which it cannot visit twice. So all of that region is empty.";
        assert_deduces("connectivity", position, expected)
            .uses("....## ....## ...... ...... ...... ......");
    }

    #[test]
    fn both_of_two_ways_between_parts_are_used() {
        let position = "
            x 4 o-o .
                |
            o-o o . o
            |
            o . 6 6 .

            . o . o-o

            x x 3 . .";
        let expected = "r2c1 and r1c3 are on the loop, and every path between them takes one of \
            r2c2–r2c3 and r2c5–r3c5. The loop goes there and back, so it uses both.";
        assert_deduces("connectivity", position, expected);
    }
}
