//! Words for the arguments about regions and about the two sides of the loop.

use super::Narrator;
use crate::genres::loops::lattice::{Plane, Point};
use crate::genres::loops::moves::Move;
use crate::genres::loops::techniques::connectivity::regions_between;
use crate::genres::loops::techniques::faces::Faces;
use crate::genres::loops::techniques::sides;

/// A region of more cells than this is named by its size and one of its cells.
const MOST_CELLS_NAMED: usize = 6;

impl Narrator<'_> {
    fn region(&self, region: &Plane, through: Point) -> String {
        match region.cells().count() {
            ..=MOST_CELLS_NAMED => {
                self.phrase("small-region", &[("cells", &self.cells(region.cells()))])
            }
            count => {
                self.phrase("large-region", &[("count", &count), ("cell", &self.cell(through))])
            }
        }
    }

    pub(super) fn region_parity(&self, step: &Move, result: &str) -> String {
        let mut open = self.sheet.possible.clone();
        self.sheet
            .sure
            .points()
            .filter(|point| !point.is_cell())
            .for_each(|link| open.remove(link));
        open.remove(step.at);
        let [first, second] = step.at.ends().map(|end| (open.reach(end), end));
        let (region, through) = std::cmp::min_by_key(first, second, |side| side.0.cells().count());
        let ends: Vec<Point> = region.cells().filter(|&cell| self.sheet.is_end(cell)).collect();
        let key = match ends.len() {
            0 => "parity-none",
            1 => "parity-one",
            count if count % 2 == 0 => "parity-even",
            _ => "parity-odd",
        };
        self.sentence(
            key,
            &[
                ("region", &self.region(&region, through)),
                ("link", &self.lines([step.at])),
                ("count", &ends.len()),
                ("ends", &self.cells(ends)),
                ("result", &result),
            ],
        )
    }

    pub(super) fn cut_off(&self, step: &Move) -> String {
        let region = self.region(&self.sheet.pocket(step), step.at);
        let key = if step.partner == step.at { "cut-off" } else { "single-door" };
        self.sentence(key, &[("region", &region), ("door", &self.cell(step.partner))])
    }

    pub(super) fn bottleneck(&self, step: &Move) -> String {
        let links = [step.at, step.partner];
        let visited = regions_between(self.sheet, links)
            .map(|region| region.cells().find(|&cell| self.sheet.sure.contains(cell)));
        let cells = self.cells(visited.into_iter().flatten());
        self.sentence("bottleneck", &[("cells", &cells), ("links", &self.lines(links))])
    }

    /// A face, as a corner of one of the grid's cells.
    fn corner(&self, face: Point) -> String {
        let size = self.board.size;
        let (is_low, is_right) = (face.y() > 2 * size.height, face.x() > 2 * size.width);
        let beside = |at: usize, is_last| if is_last { at - 1 } else { at + 1 };
        let cell = Point::new(beside(face.y(), is_low), beside(face.x(), is_right));
        let key = [["top-left", "top-right"], ["bottom-left", "bottom-right"]][usize::from(is_low)]
            [usize::from(is_right)];
        self.phrase(key, &[("cell", &self.cell(cell))])
    }

    /// What is known of the sides on which two faces lie.
    pub(super) fn sides(&self, faces: &Faces, corners: [Point; 2]) -> String {
        let (is_absolute, differ) = (faces.group_of(corners[0]) == 0, faces.differ(corners));
        if is_absolute && differ == Some(true) {
            let side = |face| {
                let key = if faces.is_flipped(face) { "inside" } else { "outside" };
                self.phrase(key, &[("corner", &self.corner(face))])
            };
            return self.strings.all_of(corners.map(side));
        }
        let key = match differ {
            Some(true) => "opposite-sides",
            _ if !is_absolute => "same-side",
            _ if faces.is_flipped(corners[0]) => "both-inside",
            _ => "both-outside",
        };
        self.phrase(
            key,
            &[("corners", &self.strings.all_of(corners.map(|face| self.corner(face))))],
        )
    }

    pub(super) fn sides_differ(&self, cell: Point, result: &str) -> String {
        let faces = Faces::by_side(self.sheet, self.board.size);
        let sides =
            sides::differing_corners(&faces, cell).map(|corners| self.sides(&faces, corners));
        self.sentence("sides-differ", &[("sides", &sides.unwrap_or_default()), ("result", &result)])
    }
}
