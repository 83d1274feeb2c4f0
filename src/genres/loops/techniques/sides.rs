//! Each point where four cells meet is inside the loop or outside it, and a walk from one such
//! point to another changes side whenever it crosses the loop. So a cell whose opposite corners lie
//! on different sides is on the loop, and a way round a clue is impossible if it puts two points
//! on the same side that are known to differ, or the reverse.

use super::faces::Faces;
use super::survey::Site;
use super::ways::{Way, WaySet};
use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::patch::{self, RING};
use crate::genres::loops::lattice::{Patch, Point};
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};

/// The sixteen faces round a clue's neighbours.
const FACES: Patch = 0x0055_0055_0055_0055;

pub(super) fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let faces = Faces::by_side(&board.sheet, board.size);
    for cell in board.sheet.undecided().filter(|point| point.is_cell()) {
        if differing_corners(&faces, cell).is_some() {
            moves.push(Move::new(Reason::SidesDiffer, cell, Marks::centre(true)));
        }
    }
    board.survey.list_ways(&board.sheet);
    for site in board.survey.sites.iter().filter(|site| site.ways.all().len() > 1) {
        let (marks, strike) = site.narrowed(sided_ways(&faces, site));
        let step = Move::new(Reason::SidedWays, site.clue, marks).striking(strike, Strike::NONE);
        if !step.is_empty() {
            moves.push(step.with_cases(site.ways.all().len()));
        }
    }
}

pub(super) fn differing_corners(faces: &Faces, cell: Point) -> Option<[Point; 2]> {
    let [top_left, top_right, bottom_left, bottom_right] = cell.faces();
    [[top_left, bottom_right], [top_right, bottom_left]]
        .into_iter()
        .find(|&corners| faces.differ(corners) == Some(true))
}

/// The ways round a clue that agree with what is known of the sides.
pub(super) fn sided_ways(faces: &Faces, site: &Site) -> WaySet {
    site.ways.select(|way| clash(faces, site, way).is_none())
}

/// Two faces whose sides `way` gets wrong.
pub(super) fn clash(faces: &Faces, site: &Site, way: &Way) -> Option<[Point; 2]> {
    let around = site.surroundings;
    let drawn = (around.sure | way.marks.on) & !RING;
    let clear = (!around.possible | way.marks.off) & (patch::links_of(RING) & !RING);
    let step = |from: Patch, links: Patch| {
        let level = (from << 1 & links) << 1 | (from >> 1 & links) >> 1;
        (level | (from << 8 & links) << 8 | (from >> 8 & links) >> 8) & FACES
    };
    // Only the faces beside an undecided link can learn anything from the way.
    let mut unseen = patch::links_of((way.marks.on | way.marks.off) & !RING) & FACES;
    while unseen != 0 {
        let (mut same, mut other) = (1 << unseen.trailing_zeros(), 0);
        loop {
            let grown = (
                same | step(same, clear) | step(other, drawn),
                other | step(other, clear) | step(same, drawn),
            );
            if grown == (same, other) {
                break;
            }
            (same, other) = grown;
        }
        unseen &= !(same | other);
        let sided = patch::points(same, site.clue).map(|face| (face, false));
        let sided = sided.chain(patch::points(other, site.clue).map(|face| (face, true)));
        let mut later = sided.clone();
        for (first, side) in sided {
            later.next();
            let is_wrong = |&(second, other_side): &(Point, bool)| {
                faces.differ([first, second]) == Some(side == other_side)
            };
            if let Some((second, _)) = later.clone().find(is_wrong) {
                return Some([first, second]);
            }
        }
    }
    None
}
