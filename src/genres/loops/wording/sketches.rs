//! Moves as sketches: those that count, draw lines or speak of regions.

use super::phrases::Narrator;
use crate::genres::loops::grounds;
use crate::genres::loops::moves::{Move, Reason, Strike};
use crate::genres::loops::techniques::closing::unmet_clue;
use crate::genres::loops::techniques::sides;
use crate::solve::lattice::Point;
use crate::solve::loops::connectivity::regions_between;
use crate::solve::loops::{Faces, parity, walk};
use crate::solve::sketch::{Badge, Sketch};
use crate::text::{say, sentence};

impl Narrator<'_> {
    /// For the moves that list no ways and suppose nothing.
    pub(super) fn plain_caption(&self, step: &Move, sketch: &mut Sketch) -> String {
        let (at, strings) = (step.at, self.strings);
        match step.reason {
            Reason::ClueFull | Reason::ClueNeedsAll => {
                let result = say!(
                    strings,
                    if step.reason == Reason::ClueFull {
                        "loops.captions.rest-empty"
                    } else {
                        "loops.captions.all-visited"
                    }
                );
                self.counting(step, &self.spotlight(at, sketch), &result)
            }
            Reason::LetterBounds => {
                self.letter_bounds(step, &self.spotlight(at, sketch), &self.result(step))
            }
            Reason::TwoLinks => {
                sketch.shaded.insert(at.cell());
                let drawn = self.marks.sure.links_at(at) as usize;
                let start = sentence!(
                    strings,
                    if drawn == 1 {
                        "loops.captions.one-way-on"
                    } else {
                        "loops.captions.two-links"
                    }
                );
                let runs_on = self.new_links(step).len() > 2 - drawn;
                say!(
                    strings,
                    if runs_on { "loops.captions.runs-on" } else { "loops.captions.stops" },
                    start
                )
            }
            Reason::DeadEnd => {
                sketch.shaded.insert(at.cell());
                sentence!(strings, "loops.captions.dead-end")
            }
            Reason::EarlyClosing => {
                sketch.shaded.extend(at.ends().map(Point::cell));
                match (self.marks.strays(at.ends()[0]).cells().next(), unmet_clue(self.marks)) {
                    (None, Some(clue)) => {
                        let clue = self.badged(clue, Badge::Ring, sketch);
                        sentence!(strings, "loops.captions.closing-unmet", clue)
                    }
                    (stray, _) => {
                        ring(stray, sketch);
                        sentence!(strings, "loops.captions.closing")
                    }
                }
            }
            Reason::ShortCircuit => {
                sketch.shaded.insert(at.cell());
                ring([step.partner, self.marks.far_end(step.partner)], sketch);
                sentence!(
                    strings,
                    if step.marks.on == 0 {
                        "loops.captions.short-circuit"
                    } else {
                        "loops.captions.short-circuit-exit"
                    }
                )
            }
            Reason::LetterTaken | Reason::LetterSubset(_) => {
                for clue in grounds::of(self.board, step) {
                    sketch.shaded.insert(clue);
                    self.tabulate(Point::of(clue), sketch);
                }
                let Strike { letters, values } = step.strikes[0];
                let values = strings.one_of(values.iter());
                // The result gives this reason itself if several letters lose values.
                let reason = (letters.len() == 1)
                    .then(|| say!(strings, "loops.phrases.no-other-letter", values));
                let result = self.clauses(reason.into_iter().chain([self.result(step)]).collect());
                self.letters_argument(step, &result)
            }
            _ => self.region_caption(step, sketch),
        }
    }

    fn region_caption(&self, step: &Move, sketch: &mut Sketch) -> String {
        let (at, strings) = (step.at, self.strings);
        match step.reason {
            Reason::RegionParity => {
                let region = parity::region(self.marks, at).0;
                sketch.shaded.extend(region.cells().map(Point::cell));
                ring(region.cells().filter(|&cell| self.marks.is_end(cell)), sketch);
                let count = sketch.badges.len();
                sentence!(
                    strings,
                    match count {
                        0 => "loops.captions.parity-none",
                        1 => "loops.captions.parity-one",
                        _ if count.is_multiple_of(2) => "loops.captions.parity-even",
                        _ => "loops.captions.parity-odd",
                    },
                    count
                )
            }
            Reason::CutOff => {
                sketch.shaded.extend(self.marks.pocket(step).cells().map(Point::cell));
                let door = Some(step.partner).filter(|&door| door != at);
                ring(door, sketch);
                sentence!(
                    strings,
                    if door.is_some() {
                        "loops.captions.single-door"
                    } else {
                        "loops.captions.cut-off"
                    }
                )
            }
            Reason::Bottleneck => {
                let regions = regions_between(self.marks, [at, step.partner]);
                let smaller = regions.iter().min_by_key(|region| region.cells().count());
                sketch
                    .shaded
                    .extend(smaller.into_iter().flat_map(|it| it.cells()).map(Point::cell));
                sentence!(strings, "loops.captions.bottleneck")
            }
            _ => {
                sketch.shaded.insert(at.cell());
                let faces = Faces::by_side(self.marks, self.board.size);
                self.walk(&faces, sides::differing_corners(&faces, at), sketch);
                sentence!(strings, "loops.captions.sides-differ")
            }
        }
    }

    /// Draws a walk between each two faces. The grid's edge is all outside, so walks break off there.
    pub(super) fn walk(
        &self,
        faces: &Faces,
        ends: impl IntoIterator<Item = [Point; 2]>,
        sketch: &mut Sketch,
    ) {
        let size = self.board.size;
        for ends in ends {
            let whole = walk(self.marks, size, ends);
            let pieces = whole.chunk_by(|a, b| a.halfway_to(*b).is_within(size));
            let mut marked = ends.to_vec();
            for piece in pieces.filter(|piece| piece.len() > 1) {
                marked.extend([piece[0], piece[piece.len() - 1]]);
                sketch.walks.push(piece.iter().map(|face| face.corner()).collect());
            }
            sketch
                .sides
                .extend(marked.into_iter().map(|face| (face.corner(), faces.is_flipped(face))));
        }
    }
}

fn ring(cells: impl IntoIterator<Item = Point>, sketch: &mut Sketch) {
    sketch.badges.extend(cells.into_iter().map(|cell| (cell.cell(), Badge::Ring)));
}
