//! The rule of 45.
//!
//! A row, column or box adds up to 45, and two of them to 90. Take away the cages that lie inside,
//! and the cells that are left over must make the rest. Or add up all the cages that cover it: the
//! cells that stick out make the excess. One such cell is known at once, and a few are as good as a
//! cage, but for digits that may repeat. With some cells of each kind, their difference is known.

use std::ops::{Range, RangeInclusive};

use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::{Leftover, MOST_LEFT_OVER, Move};
use crate::genres::killer::shape::{Cells, ZoneSet};
use crate::solve::digits::DigitSet;
use crate::solve::ladder::MOST_CASES;

/// The digits of a leftover's cells, in reading order, and then zeros.
pub type Way = [u8; MOST_LEFT_OVER];

pub fn one_in_a_house(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    on_one_side(board, 0..board.shape.house_count(), 1..=1, moves);
}

pub fn one_in_several_houses(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    on_one_side(board, board.shape.house_count()..board.shape.zones.len(), 1..=1, moves);
}

pub fn as_a_cage(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    on_one_side(board, 0..board.shape.zones.len(), 2..=3, moves);
}

pub fn as_a_large_cage(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    on_one_side(board, 0..board.shape.zones.len(), MOST_LEFT_OVER..=MOST_LEFT_OVER, moves);
}

fn on_one_side(
    board: &KillerBoard,
    zones: Range<usize>,
    counts: RangeInclusive<usize>,
    moves: &mut Vec<Move>,
) {
    each_border(board, zones, *counts.end(), &mut |zone, crossing| {
        let (cells, within) = (union(crossing), board.shape.zones[zone].cells);
        for (inside, outside) in [(cells & within, Cells::EMPTY), (Cells::EMPTY, cells - within)] {
            // All of a small house is no leftover.
            if counts.contains(&(inside | outside).len()) && inside != within {
                moves.extend(step(board, zone, inside, outside));
            }
        }
    });
}

/// Finds two or three cells, of which some are left over and some stick out.
pub fn on_both_sides(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    const MOST_CELLS: usize = 3;
    each_border(board, 0..board.shape.zones.len(), MOST_CELLS, &mut |zone, crossing| {
        let (cells, within) = (union(crossing), board.shape.zones[zone].cells);
        for choice in 1..(1_usize << crossing.len()) - 1 {
            let chosen = crossing.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            let chosen = chosen.fold(Cells::EMPTY, |all, (_, &cage)| all | cage);
            let (inside, outside) = (chosen & within, cells - chosen - within);
            if (inside | outside).len() <= MOST_CELLS {
                moves.extend(step(board, zone, inside, outside));
            }
        }
    });
}

fn union(cages: &[Cells]) -> Cells {
    cages.iter().fold(Cells::EMPTY, |all, &cage| all | cage)
}

/// Visits each zone whose border is crossed by from one to `most` cages, with their empty cells.
fn each_border(
    board: &KillerBoard,
    zones: Range<usize>,
    most: usize,
    visit: &mut dyn FnMut(usize, &[Cells]),
) {
    // All the zones are counted at once: `beyond[n]` has those that more than `n` cages cross.
    let (open, mut beyond) = (board.open(), [ZoneSet::EMPTY; MOST_LEFT_OVER + 1]);
    let cages = || board.cages.iter().map(|&cage| cage & open).filter(|cells| cells.has_several());
    for cage in cages() {
        let zones = cage.iter().map(|cell| board.shape.zones_of[cell]);
        let start = (ZoneSet::EMPTY, ZoneSet::from_bits(u128::MAX));
        let (some, all) = zones.fold(start, |(some, all), own| (some | own, all & own));
        for count in (1..=most).rev() {
            beyond[count] |= beyond[count - 1] & (some - all);
        }
        beyond[0] |= some - all;
    }
    let wanted = ZoneSet::from_bits((1 << zones.end) - (1 << zones.start));
    for zone in ((beyond[0] - beyond[most]) & wanted).iter() {
        let within = board.shape.zones[zone].cells;
        let (mut crossing, mut count) = ([Cells::EMPTY; MOST_LEFT_OVER], 0);
        for cage in cages().filter(|cage| cage.meets(within) && !cage.is_subset_of(within)) {
            crossing[count] = cage;
            count += 1;
        }
        visit(zone, &crossing[..count]);
    }
}

fn step(board: &KillerBoard, zone: usize, inside: Cells, outside: Cells) -> Option<Move> {
    let (within, houses) = (board.shape.zones[zone].cells, board.shape.zones[zone].houses);
    let needed: u32 = houses.iter().map(|house| board.grid.needed(house).sum()).sum();
    let counted = board.cages_at((within & board.open()) - inside);
    let rests = counted.map(|cage| i32::from(board.line(cage).rest().unwrap_or(0)));
    let total = needed as i32 - rests.sum::<i32>();
    let mut step = Leftover { zone, inside, outside, total, kept: Default::default(), cases: 1 };
    let mut kept = step.kept;
    each_way(board, &step, &mut |way| {
        kept.iter_mut().zip(way).for_each(|(kept, digit)| *kept |= DigitSet::only(digit));
    });
    step.kept = kept;
    if kept[0].is_empty() || !step.is_open(&board.grid) {
        return None;
    }
    let cases = if step.placement().is_some() { houses.len() } else { listed(board, &step).len() };
    (cases <= MOST_CASES as usize)
        .then_some(Move::Leftover(Leftover { cases: cases as u8, ..step }))
}

/// What a person writes down: combinations, with their digits rising; but for a difference, ways.
pub fn listed(board: &KillerBoard, step: &Leftover) -> Vec<Way> {
    let (count, is_sum) = (step.cells().len(), step.inside.is_empty() || step.outside.is_empty());
    let mut ways = Vec::new();
    each_way(board, step, &mut |mut way| {
        if is_sum {
            way[..count].sort_unstable();
        }
        if !ways.contains(&way) {
            ways.push(way);
        }
    });
    ways.sort_unstable();
    ways
}

/// Visits each way for the candidates to make the total, in which cells that see each other differ.
fn each_way(board: &KillerBoard, step: &Leftover, visit: &mut dyn FnMut(Way)) {
    let mut parts = [Part::default(); MOST_LEFT_OVER];
    for (index, cell) in step.cells().iter().enumerate() {
        let sees = |other: usize| {
            board.shape.houses_of[cell].meets(board.shape.houses_of[other])
                || board.cage_of(cell) == board.cage_of(other)
        };
        let earlier = step.cells().iter().take(index).enumerate();
        let seen = earlier.map(|(at, other)| u8::from(sees(other)) << at).sum();
        let sign = if step.inside.contains(cell) { 1 } else { -1 };
        parts[index] = Part { options: board.grid.options(cell), sign, seen };
    }
    fill(&parts[..step.cells().len()], 0, Way::default(), step.total, visit);
}

#[derive(Clone, Copy, Default)]
struct Part {
    options: DigitSet,
    sign: i32,
    /// A bit for each earlier part that must have another digit.
    seen: u8,
}

fn fill(parts: &[Part], index: usize, mut way: Way, rest: i32, visit: &mut dyn FnMut(Way)) {
    let Part { options, sign, seen } = parts[index];
    let taken = (0..index).filter(|at| seen >> at & 1 == 1).map(|at| way[at]).collect();
    for digit in (options - taken).iter() {
        way[index] = digit;
        let rest = rest - sign * i32::from(digit);
        if index + 1 < parts.len() {
            fill(parts, index + 1, way, rest, visit);
        } else if rest == 0 {
            visit(way);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::killer::testing::Drawn;

    #[test]
    fn the_cell_that_a_row_s_cages_leave_over_is_known() {
        let text = "Row 1 adds up to 21. Without r1c6, the cages and written digits there make \
                    7+10 = 17. So r1c6 is 4.";
        Drawn::new(6, "aabbbc/.....c/....cc", "7 10 14").says("rule-of-45", text);
    }

    #[test]
    fn a_cell_that_sticks_out_is_the_excess() {
        let text = "Row 1 adds up to 21. With r2c6 sticking out, the cages and written digits \
                    there make 7+5+12 = 24. So r2c6 is 3.";
        Drawn::new(6, "aabbcc/.....c", "7 5 12").says("rule-of-45", text);
    }

    #[test]
    fn a_written_digit_outside_comes_off_its_cage() {
        let drawn = Drawn::new(6, "aabbbc/a....c/....cc", "10 10 14").marked(". . . . . . =3");
        let text = "Row 1 adds up to 21. Without r1c6, the cages and written digits there make \
                    (10−3)+10 = 17. So r1c6 is 4.";
        drawn.says("rule-of-45", text);
    }

    #[test]
    fn two_rows_are_added_up_together() {
        let drawn = || Drawn::new(6, "aabbcc/aabbcd/....dd/.....d", "14 15 9 12");
        drawn().leaves("rule-of-45", ". . . . . . . . . . . 123456");
        drawn().leaves("wide-45", ". . . . . . . . . . . 4");
    }

    #[test]
    fn two_leftovers_are_a_cage() {
        let drawn = Drawn::new(6, "baaaac/b....c/b....c", "18 9 9");
        drawn.leaves("leftover-cage", "12 . . . . 12");
    }

    #[test]
    fn leftovers_that_do_not_see_each_other_may_be_equal() {
        // r1c4 and r3c1 stick out of the first box, and make 2.
        let drawn = Drawn::new(6, "aaaa/bbb/b", "11 12");
        drawn.leaves("leftover-cage", ". . . 1 . . . . . . . . 1");
    }

    #[test]
    fn a_cell_inside_is_compared_with_one_outside() {
        // r1c1 is 5 more than r2c6.
        let drawn = Drawn::new(6, "abbbcc/a....c/a/a", "16 9 7");
        drawn.leaves("in-and-out", "6 . . . . . . . . . . 1");
    }
}
