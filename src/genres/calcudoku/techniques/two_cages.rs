//! Two cages in one line.
//!
//! List the sets of digits that each could put in the line. A set of one cage that shares a digit
//! with every set of the other is impossible. And a digit that the two use between them, however
//! their sets are paired, leaves the rest of the line.

use super::cage_line::{options_at, slots_outside};
use super::portion::{List, Portion};
use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::moves::{Move, Reason};
use crate::genres::calcudoku::puzzle::LARGEST_SIDE;
use crate::genres::calcudoku::watch::{LineWatch, Lines};
use crate::solve::digits::DigitSet;

/// What one cage could put in a line.
#[derive(Clone, Copy)]
pub struct Share<'a> {
    cage: usize,
    portion: Portion<'a>,
    pub sets: List<DigitSet>,
}

impl<'a> Share<'a> {
    pub fn of(board: &'a CalcudokuBoard, cage: usize, line: usize) -> Option<Self> {
        let portion = Portion::of(board, cage, Lines::only(line))?;
        Some(Self { cage, portion, sets: portion.list(List::<DigitSet>::LONGEST, Lanes::union)? })
    }

    /// Whether it has anything to put in the line beside `digits`.
    pub fn allows(&self, digits: DigitSet) -> bool {
        self.sets.iter().any(|set| !set.meets(digits))
    }
}

pub fn find(board: &mut CalcudokuBoard, moves: &mut Vec<Move>) {
    board.search_lines(LineWatch::TwoCages, |board, line| {
        let before = moves.len();
        let mut shares = [None; LARGEST_SIDE];
        let cages = board.marks.cages_in(Lines::only(line)).iter();
        for (count, share) in cages.filter_map(|cage| Share::of(board, cage, line)).enumerate() {
            for earlier in shares[..count].iter().flatten() {
                compare(board, line, [earlier, &share], moves);
            }
            shares[count] = Some(share);
        }
        moves.len() > before
    });
}

fn compare(board: &CalcudokuBoard, line: usize, pair: [&Share<'_>; 2], moves: &mut Vec<Move>) {
    let (marks, [first, second]) = (&board.marks, pair);
    // Two cells alone can only make a naked pair.
    if pair.iter().all(|share| matches!(share.portion, Portion::Cell { .. })) {
        return;
    }
    let cases = (first.sets.len() + second.sets.len()) as u8;
    for [own, rival] in [[first, second], [second, first]] {
        if own.sets.iter().all(|&set| rival.allows(set)) {
            continue;
        }
        let cut = own.portion.cut(|filling| rival.allows(filling.union()));
        if let Some(cut) = cut.filter(|cut| cut.is_open(&marks.grid)) {
            let reason = Reason::Clash { line: line as u8, rival: rival.cage as u8 };
            moves.push(Move::Narrow { cage: own.cage as u8, cut, cases, reason });
        }
    }
    let mut used = marks.grid.needed(line);
    for &set in first.sets.iter() {
        let partners = second.sets.iter().filter(|other| !other.meets(set));
        partners.for_each(|&other| used &= set | other);
        if used.is_empty() {
            return;
        }
    }
    let slots = slots_outside(marks, line, &[first.cage, second.cage]);
    let digits = used & options_at(marks, line, slots);
    if !digits.is_empty() {
        let (cage, partner, line) = (first.cage as u8, Some(second.cage as u8), line as u8);
        moves.push(Move::Claim { cage, partner, line, slots, digits, cases });
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_set_that_clashes_with_all_of_the_other_cage_goes() {
        // (1, 2) meets both (1, 4) and (2, 3).
        Drawn::new(6, "aabb", "5+ 1-").noted().leaves("two-cages", "1234 1234 23456 23456 123456");
    }

    #[test]
    fn digits_that_two_cages_share_out_leave_the_line() {
        // (1, 4) with (2, 3), or (2, 3) with (1, 6).
        Drawn::new(6, "aabb", "5+ 6x").noted().leaves("two-cages", "1234 1234 1236 1236 456 456");
    }
}
