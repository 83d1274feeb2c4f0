//! The few strokes that diagrams are made of.

use std::collections::BTreeMap;

use crate::base::Cell;
use crate::drawing::{Colour, Corners, Frame, GridStyle, Path, Point, Rect, Stroke};
use crate::solve::sketch::Badge;

/// The lines of what was known before the step.
pub(super) const KNOWN: Colour = Colour::Grey(50);
/// A frame's and a diamond's reach, as shares of the radius of a ring that holds as much.
const FRAME_SHARE: f32 = 0.92;
const DIAMOND_SHARE: f32 = 1.25;
/// The radius of the disc on a corner, as a share of the cell.
const END_SHARE: f32 = 0.16;

pub(super) fn stroke(width: f32, colour: Colour) -> Stroke {
    Stroke { width, colour, corners: Corners::Round }
}

pub(super) fn square(Point { x, y }: Point, reach: f32) -> Rect {
    Rect::new(x, y, 0.0, 0.0).inset(-reach)
}

pub(super) fn rounded(area: Rect, radius: f32) -> Path {
    let mut path = Path::default();
    path.add_rounded_rect(area, radius);
    path
}

pub(super) fn circle(centre: Point, radius: f32) -> Path {
    rounded(square(centre, radius), radius)
}

/// A line that rises through `centre`.
pub(super) fn strike(centre: Point, across: f32, up: f32) -> Path {
    Path::of_line(centre + Point::new(-across, up), centre + Point::new(across, -up))
}

pub(super) fn cross(centre: Point, arm: f32) -> Path {
    Path([strike(centre, arm, arm).0, strike(centre, arm, -arm).0].concat())
}

/// The point that is `share` of the way from one to another.
pub(super) fn between(from: Point, to: Point, share: f32) -> Point {
    Point::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

/// Adds `count` dashes along a line, with half a gap at each end.
pub(super) fn add_dashes(path: &mut Path, from: Point, to: Point, count: u8) {
    for dash in 0..count {
        let at = |share: f32| between(from, to, (f32::from(dash) + share) / f32::from(count));
        path.add_line(at(0.22), at(0.78));
    }
}

pub(super) fn badge(
    badge: Badge,
    centre: Point,
    radius: f32,
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let path = match badge {
        Badge::Ring => circle(centre, radius),
        Badge::Frame => Path::of_rect(square(centre, FRAME_SHARE * radius)),
        Badge::Diamond => {
            let (mut path, reach) = (Path::default(), DIAMOND_SHARE * radius);
            let tips = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
            path.add_polygon(&tips.map(|(x, y)| centre + Point::new(x, y)));
            path
        }
    };
    frame.stroke(
        path,
        stroke(style.thin.midpoint(style.heavy / 2.0).max(style.thin), Colour::BLACK),
    );
}

/// A black disc on the corners of one side of the loop, and a white one on those of the other.
pub(super) fn sides(sides: &BTreeMap<Cell, bool>, style: &GridStyle<'_>, frame: &mut Frame) {
    for (&corner, &is_black) in sides {
        let disc = circle(style.corner(corner), END_SHARE * style.cell);
        frame.fill(disc.clone(), if is_black { Colour::BLACK } else { Colour::WHITE });
        frame.stroke(disc, stroke(style.thin, Colour::BLACK));
    }
}
