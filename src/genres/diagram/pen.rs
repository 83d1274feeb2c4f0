//! The few marks that diagrams are made of.

use crate::drawing::{Colour, Corners, Face, Frame, GridStyle, Path, Point, Rect, Stroke};

/// The lines of what was known before the step.
pub(super) const KNOWN: Colour = Colour::Grey(55);
/// The radius of a ring, and the reach of a strike, as shares of the type size.
const RING_SHARE: f32 = 0.6;
const STRIKE_SHARE: f32 = 0.45;

/// What a step says of a digit or a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Emphasis {
    None,
    Ringed,
    Struck,
}

pub(super) fn stroke(width: f32, colour: Colour) -> Stroke {
    Stroke { width, colour, corners: Corners::Round }
}

pub(super) fn circle(Point { x, y }: Point, radius: f32) -> Path {
    let mut path = Path::default();
    path.add_rounded_rect(Rect::new(x, y, 0.0, 0.0).inset(-radius), radius);
    path
}

/// A line that rises through `centre`.
pub(super) fn strike(centre: Point, across: f32, up: f32) -> Path {
    Path::of_line(centre + Point::new(-across, up), centre + Point::new(across, -up))
}

pub(super) fn cross(centre: Point, arm: f32) -> Path {
    Path([strike(centre, arm, arm).0, strike(centre, arm, -arm).0].concat())
}

pub(super) fn write(
    text: String,
    centre: Point,
    size: f32,
    emphasis: Emphasis,
    style: &GridStyle<'_>,
    frame: &mut Frame,
) {
    let face = if emphasis == Emphasis::None { Face::Regular } else { Face::Bold };
    let half_width = style.fonts.width(&text, face, size) / 2.0;
    frame.text(style.centred(text, centre, face, size));
    let (reach, line) = (STRIKE_SHARE * size, stroke(style.thin, Colour::BLACK));
    match emphasis {
        Emphasis::None => {}
        Emphasis::Ringed => frame.stroke(
            circle(
                centre,
                (RING_SHARE * size).max((half_width * half_width + reach * reach).sqrt()),
            ),
            line,
        ),
        Emphasis::Struck => frame.stroke(strike(centre, reach.max(half_width), reach), line),
    }
}
