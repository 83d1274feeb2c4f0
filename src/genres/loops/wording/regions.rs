//! Words for the arguments about regions and about the two sides of the loop.

use super::phrases::Narrator;
use crate::genres::loops::moves::Move;
use crate::genres::loops::techniques::sides;
use crate::solve::lattice::{Plane, Point};
use crate::solve::loops::connectivity::regions_between;
use crate::solve::loops::{Faces, parity};
use crate::text::{say, sentence};

/// A region of more cells than this is named by its size, and listed a stretch of a row at a time.
const MOST_CELLS_NAMED: usize = 6;

impl Narrator<'_> {
    fn region(&self, region: &Plane, through: Point) -> String {
        match region.cells().count() {
            ..=MOST_CELLS_NAMED => {
                say!(self.strings, "loops.phrases.small-region", cells = self.cells(region.cells()))
            }
            count => {
                let cells: Vec<Point> = region.cells().collect();
                let stretches =
                    cells.chunk_by(|a, b| a.distance_to(*b) == (0, 2)).map(
                        |stretch| match *stretch {
                            [first, .., last] => say!(
                                self.strings,
                                "loops.phrases.range",
                                least = self.cell(first),
                                most = self.cell(last)
                            ),
                            _ => self.cells(stretch.iter().copied()),
                        },
                    );
                let cells = self.strings.all_of(stretches);
                say!(
                    self.strings,
                    "loops.phrases.large-region",
                    count,
                    cell = self.cell(through),
                    cells
                )
            }
        }
    }

    pub(super) fn region_parity(&self, step: &Move, result: &str) -> String {
        let (region, through) = parity::region(self.marks, step.at);
        let ends: Vec<Point> = region.cells().filter(|&cell| self.marks.is_end(cell)).collect();
        sentence!(
            self.strings,
            match ends.len() {
                0 => "loops.steps.parity-none",
                1 => "loops.steps.parity-one",
                count if count % 2 == 0 => "loops.steps.parity-even",
                _ => "loops.steps.parity-odd",
            },
            region = self.region(&region, through),
            link = self.lines([step.at]),
            count = ends.len(),
            ends = self.cells(ends),
            result
        )
    }

    pub(super) fn cut_off(&self, step: &Move) -> String {
        let region = self.region(&self.marks.pocket(step), step.at);
        sentence!(
            self.strings,
            if step.partner == step.at { "loops.steps.cut-off" } else { "loops.steps.single-door" },
            region,
            door = self.cell(step.partner)
        )
    }

    pub(super) fn bottleneck(&self, step: &Move) -> String {
        let links = [step.at, step.partner];
        let visited = regions_between(self.marks, links)
            .map(|region| region.cells().find(|&cell| self.marks.sure.contains(cell)));
        let cells = self.cells(visited.into_iter().flatten());
        sentence!(self.strings, "loops.steps.bottleneck", cells, links = self.lines(links))
    }

    /// A face, as a corner of one of the grid's cells.
    fn corner(&self, face: Point) -> String {
        let size = self.board.size;
        let (is_low, is_right) = (face.y() > 2 * size.height, face.x() > 2 * size.width);
        let beside = |at: usize, is_last| if is_last { at - 1 } else { at + 1 };
        let cell = Point::new(beside(face.y(), is_low), beside(face.x(), is_right));
        say!(
            self.strings,
            match (is_low, is_right) {
                (false, false) => "loops.phrases.top-left",
                (false, true) => "loops.phrases.top-right",
                (true, false) => "loops.phrases.bottom-left",
                (true, true) => "loops.phrases.bottom-right",
            },
            cell = self.cell(cell)
        )
    }

    /// What is known of the sides on which two faces lie.
    pub(super) fn sides(&self, faces: &Faces, corners: [Point; 2]) -> String {
        let (is_absolute, differ) = (faces.group_of(corners[0]) == 0, faces.differ(corners));
        if is_absolute && differ == Some(true) {
            let side = |face| {
                say!(
                    self.strings,
                    if faces.is_flipped(face) {
                        "loops.phrases.inside"
                    } else {
                        "loops.phrases.outside"
                    },
                    corner = self.corner(face)
                )
            };
            return self.strings.all_of(corners.map(side));
        }
        say!(
            self.strings,
            match differ {
                Some(true) => "loops.phrases.opposite-sides",
                _ if !is_absolute => "loops.phrases.same-side",
                _ if faces.is_flipped(corners[0]) => "loops.phrases.both-inside",
                _ => "loops.phrases.both-outside",
            },
            corners = self.strings.all_of(corners.map(|face| self.corner(face)))
        )
    }

    pub(super) fn sides_differ(&self, cell: Point, result: &str) -> String {
        let faces = Faces::by_side(self.marks, self.board.size);
        let sides =
            sides::differing_corners(&faces, cell).map(|corners| self.sides(&faces, corners));
        sentence!(
            self.strings,
            "loops.steps.sides-differ",
            sides = sides.unwrap_or_default(),
            result
        )
    }
}
