//! Each point where four cells meet is inside the loop or outside it, and a walk from one such
//! point to another changes side whenever it crosses the loop. So a cell whose opposite corners lie
//! on different sides is on the loop, and a way round a clue is impossible if it puts two points
//! on the same side that are known to differ, or the reverse.

use crate::base::bits::ones;
use crate::genres::loops::LoopBoard;
use crate::genres::loops::moves::{Move, PatchMarks, Reason, Strike};
use crate::genres::loops::survey::Site;
use crate::genres::loops::ways::{Way, WaySet};
use crate::solve::lattice::patch::{self, RING};
use crate::solve::lattice::{Patch, Point};
use crate::solve::loops::Faces;

/// The sixteen faces round a clue's neighbours.
const FACES: Patch = 0x0055_0055_0055_0055;

pub fn find(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    let faces = Faces::by_side(&board.marks, board.size);
    for cell in board.marks.undecided().filter(|point| point.is_cell()) {
        if differing_corners(&faces, cell).is_some() {
            moves.push(Move::new(Reason::SidesDiffer, cell, PatchMarks::centre(true)));
        }
    }
    board.survey.list_ways(&board.marks);
    for site in board.survey.sites.iter().filter(|site| site.ways.all().len() > 1) {
        let (marks, strike) = site.narrowed(sided_ways(&faces, site));
        let step = Move::new(Reason::SidedWays, site.clue, marks).striking(strike, Strike::NONE);
        if !step.is_empty() {
            moves.push(step.with_cases(site.ways.all().len()));
        }
    }
}

pub fn differing_corners(faces: &Faces, cell: Point) -> Option<[Point; 2]> {
    let [top_left, top_right, bottom_left, bottom_right] = cell.faces();
    [[top_left, bottom_right], [top_right, bottom_left]]
        .into_iter()
        .find(|&corners| faces.differ(corners) == Some(true))
}

/// The ways round a clue that agree with what is known of the sides.
pub fn sided_ways(faces: &Faces, site: &Site) -> WaySet {
    let known = KnownSides::round(faces, site);
    site.ways.select(|way| known.clash(way).is_none())
}

/// The pairs of faces whose known sides rule out the other ways.
pub fn clashes(faces: &Faces, site: &Site) -> Vec<[Point; 2]> {
    let known = KnownSides::round(faces, site);
    let mut clashes: Vec<[Point; 2]> =
        site.ways.all().iter().filter_map(|way| known.clash(way)).collect();
    clashes.sort_unstable();
    clashes.dedup();
    clashes
}

/// Faces round a clue that lie on one side of the loop, and those that lie on the other.
type Split = [Patch; 2];

/// The groups of faces round a clue that are joined only by a walk further afield.
struct KnownSides<'a> {
    site: &'a Site,
    splits: [Split; FACES.count_ones() as usize / 2],
    count: usize,
}

impl<'a> KnownSides<'a> {
    fn round(faces: &Faces, site: &'a Site) -> Self {
        let mut known = Self { site, splits: Default::default(), count: 0 };
        // Only the faces beside an undecided link can learn anything from a way.
        let mut unseen = patch::links_of(site.surroundings.undecided() & !RING) & FACES;
        while let Some(first) = patch::points(unseen, site.clue).next() {
            let mut split = [0; 2];
            for (bit, face) in ones(unseen).zip(patch::points(unseen, site.clue)) {
                if let Some(differs) = faces.differ([first, face]) {
                    split[usize::from(differs)] |= 1 << bit;
                }
            }
            let group = split[0] | split[1];
            unseen &= !group;
            if group & !walk(site, PatchMarks::NONE, group).iter().fold(0, |all, side| all | side)
                != 0
            {
                known.splits[known.count] = split;
                known.count += 1;
            }
        }
        known
    }

    /// Two faces whose sides `way` gets wrong.
    fn clash(&self, way: &Way) -> Option<[Point; 2]> {
        self.splits[..self.count].iter().find_map(|&[first_side, second_side]| {
            let mut unseen = first_side | second_side;
            while unseen != 0 {
                let [same, other] = walk(self.site, way.marks, unseen);
                let kept = same & first_side | other & second_side;
                let swapped = same & second_side | other & first_side;
                if kept != 0 && swapped != 0 {
                    let face = |faces| patch::points(faces, self.site.clue).next();
                    let (first, second) = (face(kept)?, face(swapped)?);
                    return Some([first.min(second), first.max(second)]);
                }
                unseen &= !(same | other);
            }
            None
        })
    }
}

/// Walks from the first of `faces` over the clue's decided links and those that `marks` decide.
fn walk(site: &Site, marks: PatchMarks, faces: Patch) -> Split {
    let drawn = (site.surroundings.sure | marks.on) & !RING;
    let clear = (!site.surroundings.possible | marks.off) & patch::links_of(RING);
    let cross = |from: Patch, links: Patch| {
        let level = (from << 1 & links) << 1 | (from >> 1 & links) >> 1;
        (level | (from << 8 & links) << 8 | (from >> 8 & links) >> 8) & FACES
    };
    let [mut same, mut other] = [faces & faces.wrapping_neg(), 0];
    loop {
        let grown = [
            same | cross(same, clear) | cross(other, drawn),
            other | cross(other, clear) | cross(same, drawn),
        ];
        if grown == [same, other] {
            return grown;
        }
        [same, other] = grown;
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_cell_between_inside_and_outside_is_on_the_loop() {
        let position = "
            . . 3 . .

            o . . . .
            |
            o . . 6 .

            . 5 . . .

            . . o-o .";
        let expected = "Inside and outside swap at each line crossed, so the top left corner of \
            r2c3 is outside the loop and the top left corner of r3c2 is inside the loop. The \
            loop must pass between them, so r2c2 is on the loop.";
        assert_deduces("inside-outside", position, expected)
            .uses(".##.. ##... #.... ..... .....")
            .finds("r2c2 on");
    }

    #[test]
    fn a_way_must_keep_the_known_sides() {
        let position = "
            . . . o-o x
              x     |
            . . 5 . o 4

            o . . o o-o
                  |   |
            . 7 o-o 8 o
                      |
            o . . o-o-o
                  |
            . . o-o 4 x";
        let expected = "Of its undecided neighbours, the 7 at r4c2 can only miss ↑, ↗, ↘, ↓ or \
            ←. Inside and outside swap at each line crossed, so the top left corner of r3c1 and \
            the top left corner of r4c4 are both outside the loop. For the lines between those \
            corners to agree, cross out ↗ and ↓. So r3c3 and r5c2 are on the loop.";
        assert_deduces("inside-outside", position, expected);
    }
}
