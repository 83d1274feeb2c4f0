//! List the ways round two clues that are near each other, and cross out each way that fits none
//! of the other clue's. Whatever the remaining ways have in common is so. A clue between two
//! others may be narrowed from both sides.

use super::survey::{Bond, Site, Survey};
use super::ways::WaySet;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::patch;
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};
use crate::logic::ladder::MOST_CASES;

fn cases(sites: &[&Site]) -> usize {
    sites.iter().map(|site| site.ways.all().len()).sum()
}

/// The ways round each clue that fit some way round the other; all of them if the clues have
/// nothing undecided in common, or too many ways to compare.
pub(super) fn fitting(sites: [&Site; 2], bond: Bond) -> [WaySet; 2] {
    let [first, second] = sites;
    let theirs = patch::moved(second.surroundings.undecided(), second.clue, first.clue);
    let is_listed = sites.iter().all(|site| !site.ways.all().is_empty());
    if theirs & first.surroundings.undecided() == 0
        || !is_listed
        || cases(&sites) > MOST_CASES as usize
    {
        return sites.map(|site| site.ways.every());
    }
    let mut ours = 0;
    let theirs = second.ways.select(|other| {
        let marks = other.marks.moved(second.clue, first.clue);
        let fits = first.ways.select(|way| {
            !way.marks.contradicts(marks) && bond.allows(way.value.into(), other.value.into())
        });
        ours |= fits;
        fits != 0
    });
    [ours, theirs]
}

pub(super) fn conclusion([first, second]: [&Site; 2], fitting: [WaySet; 2]) -> Option<Move> {
    let (ours, theirs) = (first.narrowed(fitting[0]), second.narrowed(fitting[1]));
    let step = Move::new(Reason::PairedWays, first.clue, ours.0)
        .with_partner(second.clue, theirs.0)
        .striking(ours.1, theirs.1);
    (!step.is_empty()).then(|| step.with_cases(cases(&[first, second])))
}

/// The moves of at most `most_cases` cases between two clues that are bound by `bond`.
pub(super) fn find(board: &mut LoopBoard, bond: Bond, most_cases: u8, moves: &mut Vec<Move>) {
    if bond == Bond::Numbers || board.relates_letters {
        board.survey.compare_pairs(&board.sheet);
        for pair in board.survey.pairs.iter().filter(|pair| pair.bond == bond) {
            let counted = pair.difference.filter(|_| bond != Bond::Numbers);
            moves.extend(counted.or(pair.paired_ways).filter(|step| step.cases <= most_cases));
        }
    }
}

pub(super) fn shared_neighbours(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    board.survey.compare_pairs(&board.sheet);
    let numbers = board.survey.pairs.iter().filter(|pair| pair.bond == Bond::Numbers);
    moves.extend(numbers.filter_map(|pair| pair.difference));
}

pub(super) fn three_clues(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    board.survey.compare_pairs(&board.sheet);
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
                .with_partner(first.clue, Marks::NONE)
                .striking(strike, Strike::NONE);
            let cases = cases(&[site, first, second]);
            if !step.is_empty() && cases <= MOST_CASES as usize {
                moves.push(step.with_cases(cases));
            }
        }
    }
}
