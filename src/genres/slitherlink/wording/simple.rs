//! Words for the deductions that follow at once from the rules, and for the patterns.

use super::narrator::{Narrator, Telling};
use crate::genres::slitherlink::moves::{Move, Reason};
use crate::genres::slitherlink::techniques::closing::{passage, unmet_with};
use crate::solve::lattice::Point;
use crate::solve::sketch::Badge::{Frame, Ring};
use crate::text::{say, sentence};

impl Narrator<'_> {
    pub(super) fn simple(&mut self, step: &Move) -> Telling {
        let (at, strings) = (step.at, self.strings);
        match step.reason {
            Reason::ClueFull | Reason::ClueNeedsAll => self.counting(step),
            Reason::EarlyClosing => self.closing(at),
            Reason::ShortCircuit(end) => {
                passage(self.board, end, at).for_each(|(dot, _)| self.rest_on(dot));
                let [first, second] = self.line_ends(end);
                let (edge, dot) = (self.edges(&[at], at), self.dot(self.board.far_end(end)));
                (
                    sentence!(strings, "slitherlink.steps.short-circuit", edge, dot),
                    say!(strings, "slitherlink.captions.short-circuit", first, second),
                )
            }
            Reason::LineGoesOn | Reason::DeadEnd => {
                self.outcome(step).1.concat().into_iter().for_each(|edge| self.rest_on(edge));
                let (dot, pin, is_on) = (self.dot(at), self.pin(at), step.on != 0);
                (
                    sentence!(
                        strings,
                        if is_on {
                            "slitherlink.steps.line-goes-on"
                        } else {
                            "slitherlink.steps.dead-end"
                        },
                        dot
                    ),
                    say!(
                        strings,
                        if is_on {
                            "slitherlink.captions.line-goes-on"
                        } else {
                            "slitherlink.captions.dead-end"
                        },
                        pin
                    ),
                )
            }
            _ => self.pattern(step),
        }
    }

    fn counting(&mut self, step: &Move) -> Telling {
        let (number, is_full) = (self.badge(step.at, Ring), step.reason == Reason::ClueFull);
        let text = sentence!(
            self.strings,
            match (is_full, number) {
                (true, 0) => "slitherlink.steps.clue-zero",
                (true, _) => "slitherlink.steps.clue-full",
                (false, _) => "slitherlink.steps.clue-needs-all",
            },
            clue = self.clue(step.at)
        );
        let caption = say!(
            self.strings,
            match (is_full, number) {
                (true, 0) => "slitherlink.captions.clue-zero",
                (true, _) => "slitherlink.captions.clue-full",
                (false, _) => "slitherlink.captions.clue-needs-all",
            },
            number
        );
        (text, caption)
    }

    /// Pins both ends of the line that ends at `end`, and brings all of it into view.
    fn line_ends(&mut self, end: Point) -> [char; 2] {
        self.board.line_from(end).for_each(|dot| self.rest_on(dot));
        [end, self.board.far_end(end)].map(|end| self.pin(end))
    }

    fn closing(&mut self, at: Point) -> Telling {
        let (strings, edge, end) = (self.strings, self.edges(&[at], at), at.ends()[0]);
        let [first, second] = self.line_ends(end);
        if let Some(unmet) = unmet_with(self.board, at).filter(|_| self.board.lines == 1) {
            let (clue, number) = (self.clue(unmet), self.badge(unmet, Ring));
            return (
                sentence!(strings, "slitherlink.steps.closing-unmet", edge, clue),
                say!(strings, "slitherlink.captions.closing-unmet", first, second, number),
            );
        }
        let stray = self.nearest_stray(end);
        let (dot, other) = (self.dot(stray), self.pin(stray));
        (
            sentence!(strings, "slitherlink.steps.closing", edge, dot),
            say!(strings, "slitherlink.captions.closing", first, second, other),
        )
    }

    /// The nearest dot on another line than that from `end`.
    pub(super) fn nearest_stray(&self, end: Point) -> Point {
        let distance = |&dot: &Point| end.y().abs_diff(dot.y()) + end.x().abs_diff(dot.x());
        self.board.strays(end).cells().min_by_key(distance).unwrap_or(end)
    }

    fn pattern(&mut self, step: &Move) -> Telling {
        let (at, strings) = (step.at, self.strings);
        let mut both = |clues: [Point; 2]| {
            for clue in clues {
                self.badge(clue, Ring);
            }
            strings.cells(clues.map(Point::cell))
        };
        match step.reason {
            Reason::ThreeBesideZero(zero) => {
                both([at, zero]);
                let (three, zero) = (self.clue(at), self.clue(zero));
                (
                    sentence!(strings, "slitherlink.steps.three-beside-zero", three, zero),
                    say!(strings, "slitherlink.captions.three-beside-zero"),
                )
            }
            Reason::AdjacentThrees(unmet) => {
                let cells = both(at.sides());
                let (clue, number) = (self.clue(unmet), self.badge(unmet, Frame));
                (
                    sentence!(strings, "slitherlink.steps.adjacent-threes", cells, clue),
                    say!(strings, "slitherlink.captions.adjacent-threes", number),
                )
            }
            Reason::DiagonalThrees(way) => {
                let cells = both([-1, 1].map(|steps| way.step(at, steps)));
                (
                    sentence!(strings, "slitherlink.steps.diagonal-threes", cells),
                    say!(strings, "slitherlink.captions.diagonal-threes"),
                )
            }
            Reason::CornerClue(way) | Reason::LineIntoThree(way) => {
                let (number, pin) = (self.badge(at, Ring), self.pin(way.step(at, 1)));
                let kind = (step.reason == Reason::CornerClue(way), number);
                if kind == (true, 2) {
                    way.crossing().into_iter().for_each(|way| self.rest_on(way.step(at, 1)));
                }
                let text = sentence!(
                    strings,
                    match kind {
                        (false, _) => "slitherlink.steps.line-into-three",
                        (true, 1) => "slitherlink.steps.corner-one",
                        (true, 2) => "slitherlink.steps.corner-two",
                        (true, _) => "slitherlink.steps.corner-three",
                    },
                    clue = self.clue(at),
                    corner = self.corner(way)
                );
                let caption = say!(
                    strings,
                    match kind {
                        (false, _) => "slitherlink.captions.line-into-three",
                        (true, 1) => "slitherlink.captions.corner-one",
                        (true, 2) => "slitherlink.captions.corner-two",
                        (true, _) => "slitherlink.captions.corner-three",
                    },
                    pin
                );
                (text, caption)
            }
            _ => unreachable!("{:?} is no pattern", step.reason),
        }
    }
}
