//! Words for the arguments about the two sides of the loop, and about its being one piece.

use super::narrator::{Narrator, Telling};
use crate::genres::slitherlink::lattice::dots;
use crate::genres::slitherlink::moves::Move;
use crate::solve::lattice::Point;
use crate::solve::loops::connectivity::regions_between;
use crate::solve::loops::walk;
use crate::solve::sketch::Badge::Ring;
use crate::text::{say, sentence};

impl Narrator<'_> {
    /// Shades the shortest walk between two cells. Returns the sentence that says whether they
    /// `differ`, and the phrase for that walk in a caption.
    fn walk(&mut self, [from, to]: [Point; 2], differ: bool) -> (String, String) {
        let (strings, faces) = (self.strings, walk(self.board, dots(self.board.size), [to, from]));
        let mut route = Vec::new();
        for &face in &faces {
            if self.is_in_grid(face) {
                self.rest_on(face);
                self.sketch.shaded.insert(face.cell());
                route.push(self.cell(face));
            } else {
                route.push(say!(strings, "slitherlink.phrases.outside"));
            }
        }
        route.dedup();
        let text = say!(
            strings,
            match route.len() {
                1 => "slitherlink.steps.both-outside",
                _ if differ => "slitherlink.steps.walk-odd",
                _ => "slitherlink.steps.walk-even",
            },
            route = route.join(" → ")
        );
        let walk = say!(
            strings,
            match self.sketch.shaded.len() {
                0 => "slitherlink.captions.walk-outside",
                count if count < faces.len() => "slitherlink.captions.walk-partly-outside",
                _ => "slitherlink.captions.walk",
            }
        );
        (text, walk)
    }

    pub(super) fn inside_outside(&mut self, step: &Move) -> Telling {
        let differ = step.on != 0;
        let (text, walk) = self.walk(step.at.sides(), differ);
        let caption = sentence!(
            self.strings,
            if differ {
                "slitherlink.captions.sides-differ"
            } else {
                "slitherlink.captions.sides-agree"
            },
            walk
        );
        (text, caption)
    }

    pub(super) fn sided_clue(&mut self, clue: Point, sides: [Point; 2], differ: bool) -> Telling {
        let (route, walk) = self.walk(sides.map(|side| clue.across(side)), differ);
        let text = say!(
            self.strings,
            if differ { "slitherlink.steps.clue-differs" } else { "slitherlink.steps.clue-agrees" },
            route,
            clue = self.clue(clue),
            sides = self.sides(clue, &sides)
        );
        let caption = sentence!(
            self.strings,
            if differ {
                "slitherlink.captions.clue-differs"
            } else {
                "slitherlink.captions.clue-agrees"
            },
            walk,
            number = self.badge(clue, Ring),
            sides = self.sides(clue, &sides)
        );
        (text, caption)
    }

    /// `door` is `start` itself where there is none.
    pub(super) fn cut_off(&mut self, door: Point, start: Point) -> Telling {
        self.rest_on(start);
        let (strings, dot, pin) = (self.strings, self.dot(door), self.pin(door));
        let is_shut = door == start;
        (
            sentence!(
                strings,
                if is_shut { "slitherlink.steps.cut-off" } else { "slitherlink.steps.single-door" },
                dot
            ),
            say!(
                strings,
                if is_shut {
                    "slitherlink.captions.cut-off"
                } else {
                    "slitherlink.captions.single-door"
                },
                pin
            ),
        )
    }

    pub(super) fn bottleneck(&mut self, edges: [Point; 2]) -> Telling {
        let regions = regions_between(self.board, edges);
        let smaller = std::cmp::min_by_key(&regions[0], &regions[1], |it| it.cells().count());
        smaller.cells().chain(edges).for_each(|at| self.rest_on(at));
        let visited = regions.map(|region| {
            let distance =
                |dot: &Point| edges[0].y().abs_diff(dot.y()) + edges[0].x().abs_diff(dot.x());
            let dots = region.cells().filter(|&dot| self.board.sure.contains(dot));
            dots.min_by_key(distance).unwrap_or(edges[0].ends()[0])
        });
        let ([first, second], [here, there]) =
            (visited.map(|it| self.pin(it)), visited.map(|it| self.dot(it)));
        let edges = self.edges(&edges, edges[0]);
        (
            sentence!(self.strings, "slitherlink.steps.bottleneck", here, there, edges),
            say!(self.strings, "slitherlink.captions.bottleneck", first, second),
        )
    }
}
