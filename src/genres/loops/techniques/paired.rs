//! List the ways round two clues that are near each other, and cross out each way that fits none
//! of the other clue's. Whatever the remaining ways have in common is so. A clue between two
//! others may be narrowed from both sides. Often one list is enough: a way is out if it gives the
//! other clue too many cells or leaves it too few.

use super::difference;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Move, PatchMarks, Reason, Strike};
use crate::genres::loops::survey::{Bond, Site, Survey};
use crate::genres::loops::values::Values;
use crate::genres::loops::ways::WaySet;
use crate::solve::ladder::MOST_CASES;
use crate::solve::lattice::patch::{self, RING, count_cells};

fn cases(sites: &[&Site]) -> usize {
    sites.iter().map(|site| site.ways.all().len()).sum()
}

/// The ways round each clue that fit some way round the other; all of them if there are too
/// many to compare.
pub fn fitting(sites: [&Site; 2], bond: Bond) -> [WaySet; 2] {
    let [first, second] = sites;
    let is_listed = sites.iter().all(|site| !site.ways.all().is_empty());
    if !is_listed || cases(&sites) > MOST_CASES as usize {
        return sites.map(|site| site.ways.every());
    }
    let mut ours = WaySet::EMPTY;
    let theirs = second.ways.select(|other| {
        let marks = other.marks.moved(second.clue, first.clue);
        let partners = bond.partners(other.value.into());
        let fits = first
            .ways
            .select(|way| !way.marks.contradicts(marks) & partners.contains(way.value.into()));
        ours |= fits;
        !fits.is_empty()
    });
    [ours, theirs]
}

/// The ways round `site` that leave `other` room for one of its values.
pub fn leaving_room(site: &Site, other: &Site, bond: Bond) -> WaySet {
    let around = other.surroundings;
    let free = patch::moved(around.undecided() & RING, other.clue, site.clue);
    let (least, most) = (count_cells(around.sure & RING), count_cells(around.possible & RING));
    if free == 0 {
        return site.ways.every();
    }
    site.ways.select(|way| {
        let (taken, missed) = (count_cells(way.marks.on & free), count_cells(way.marks.off & free));
        let room = Values::spanning(least + taken, most - missed);
        !(around.values & room & bond.partners(way.value.into())).is_empty()
    })
}

/// What follows from the ways round either clue that leave the other room; the shorter if both.
fn counted([first, second]: [&Site; 2], bond: Bond) -> Option<Move> {
    let step = |site: &Site, other: &Site| {
        let (marks, strike) = site.narrowed(leaving_room(site, other, bond));
        let step = Move::new(Reason::CountedWays, site.clue, marks)
            .with_partner(other.clue, PatchMarks::NONE)
            .striking(strike, Strike::NONE);
        (!step.is_empty()).then(|| step.with_cases(cases(&[site])))
    };
    [step(first, second), step(second, first)].into_iter().flatten().min_by_key(|step| step.cases)
}

fn conclusion([first, second]: [&Site; 2], fitting: [WaySet; 2]) -> Option<Move> {
    let (ours, theirs) = (first.narrowed(fitting[0]), second.narrowed(fitting[1]));
    let step = Move::new(Reason::PairedWays, first.clue, ours.0)
        .with_partner(second.clue, theirs.0)
        .striking(ours.1, theirs.1);
    (!step.is_empty()).then(|| step.with_cases(cases(&[first, second])))
}

fn compare_pairs(board: &mut LoopBoard) {
    board.survey.update_pairs(&board.marks, |pair, sites| {
        pair.difference = difference::between(sites, pair.bond);
        pair.counted_ways = counted(sites, pair.bond);
        pair.fitting = fitting(sites, pair.bond);
        pair.paired_ways = conclusion(sites, pair.fitting);
    });
}

pub fn numbers<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    find(board, Bond::Numbers, MOST, moves);
}

pub fn same_letter<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    find(board, Bond::SameLetter, MOST, moves);
}

pub fn different_letters<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    find(board, Bond::DifferentLetters, MOST, moves);
}

/// For each two clues bound by `bond`, the simplest argument of at most `most_cases` cases.
fn find(board: &mut LoopBoard, bond: Bond, most_cases: u8, moves: &mut Vec<Move>) {
    compare_pairs(board);
    for pair in board.survey.pairs.iter().filter(|pair| pair.bond == bond) {
        // Between numbers, the difference is a technique of its own.
        let difference = pair.difference.as_ref().filter(|_| bond != Bond::Numbers);
        let arguments = [difference, pair.counted_ways.as_ref(), pair.paired_ways.as_ref()];
        if let Some(&step) = arguments.into_iter().flatten().find(|step| step.cases <= most_cases) {
            moves.push(step);
        }
    }
}

pub fn shared_neighbours(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    compare_pairs(board);
    let numbers = board.survey.pairs.iter().filter(|pair| pair.bond == Bond::Numbers);
    moves.extend(numbers.filter_map(|pair| pair.difference));
}

pub fn three_clues(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    compare_pairs(board);
    let Survey { sites, pairs, .. } = &board.survey;
    // Each clue that loses ways to a neighbour, with that neighbour and the ways left.
    let losses = pairs.iter().filter(|pair| pair.bond == Bond::Numbers).flat_map(|pair| {
        let loss =
            |side: usize| (pair.sites[side], &sites[pair.sites[1 - side]], pair.fitting[side]);
        [loss(0), loss(1)].into_iter().filter(|&(site, _, kept)| kept != sites[site].ways.every())
    });
    let mut later = losses.clone();
    for (middle, first, kept) in losses {
        later.next();
        let site = &sites[middle];
        for (_, second, also_kept) in later.clone().filter(|loss| loss.0 == middle) {
            let (marks, strike) = site.narrowed(kept & also_kept);
            let step = Move::new(Reason::ThreeClues(second.clue), site.clue, marks)
                .with_partner(first.clue, PatchMarks::NONE)
                .striking(strike, Strike::NONE);
            let cases = cases(&[site, first, second]);
            if !step.is_empty() && cases <= MOST_CASES as usize {
                moves.push(step.with_cases(cases));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_way_must_leave_room_for_the_next_clue() {
        let position = "
            x x o-o . 2
                |
            x x o . o .
                |
            2 o-o 5 . .
              |
            3 o . .x. o
              |       |
            2 o-o o 7 o
                      |
            x x . o-o-o";
        let expected = "Of its undecided neighbours, the 5 at r3c4 can only take ↑→, →↘ or ↓↙ \
            (other choices do not link up). For the 7 at r5c5 to get its count, cross out ↑→. So \
            r2c4 is empty.";
        assert_deduces("paired-ways", position, expected);
    }

    #[test]
    fn a_way_must_fit_one_of_the_next_clue() {
        let position = "
            . . 2 x

            . . . .

            . o o .

            . . 3 x";
        let expected = "Of its undecided neighbours, the 2 at r1c3 can only take ↘↓, ↓↙ or ↙← \
            (other choices do not link up). The 3 at r4c3 can only take ↗ or ←. For the lists to \
            agree on cells and links, cross out ↙← for the 2 at r1c3. So r1c2 is empty, and the \
            loop runs r2c3–r3c3.";
        assert_deduces("paired-ways", position, expected);
    }

    #[test]
    fn ways_round_the_same_letter_count_the_same() {
        let position = "
            x A . . x

            . o o o A
                  |
            . o C o-o
                    |
            . o-o C o
                |   |
            E A o-o-o
            A=34 C=7 E=12";
        let expected = "Of its undecided neighbours, the A (3 or 4) at r1c2 can only take → or ↙ \
            to make 3; or →↙ to make 4. The A (3 or 4) at r2c5 can only take no cell to make 3; or \
            ↖ to make 4. For the lists to agree on cells, links and count, cross out → for the A \
            at r1c2. So the loop runs r3c1–r2c1–r2c2.";
        assert_deduces("same-letter", position, expected);
    }

    #[test]
    fn a_way_must_fit_both_neighbours() {
        let position = "
            . o-o . . .

            . . . 4 . .

            . 3 . . 4 .
                x
            . 3 . . . o
                  x   |
            . . . o o-o
                  |
            . . o-o 4 x";
        let expected = "Of its undecided neighbours, the 3 at r3c2 can only take ↖↑↗, ↖↑↘, ↖↙←, \
            ↑↗→, ↑↗↘ or ↗→↘ (other choices do not link up). The 4 at r2c4 can only take ↑↗→, ↗→← \
            or ↓↙←. The 4 at r3c5 can only take ↑↗→, ↑↗↓ or ↓↙←. To agree with both other lists \
            on cells and links, keep only ↖↑↗, ↖↙← and ↗→↘ for the 3 at r3c2. So the loop does \
            not run r1c2–r2c2.";
        assert_deduces("three-clues", position, expected)
            .uses("..###. ###### ###### ###### ...... ......");
    }
}
