//! Signs set in lines, as words are. Lengths are in ems of their type.

use super::sign::Sign;
use crate::drawing::{Frame, GridStyle, Point, Size};

pub(super) struct Line<'a> {
    signs: &'a [Sign],
    gap: f32,
    pub size: Size,
}

/// Fills each line as far as `width` allows, with `gap` between its signs.
pub(super) fn wrap<'a>(
    mut signs: &'a [Sign],
    width: f32,
    gap: f32,
    style: &GridStyle<'_>,
) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    while let Some(first) = signs.first() {
        let (mut size, mut count) = (first.size(style), 1);
        while let Some(next) = signs.get(count).map(|sign| sign.size(style))
            && size.width + gap + next.width <= width
        {
            size = Size::new(size.width + gap + next.width, size.height.max(next.height));
            count += 1;
        }
        lines.push(Line { signs: &signs[..count], gap, size });
        signs = &signs[count..];
    }
    lines
}

impl Line<'_> {
    /// `corner` is the top left one, in points.
    pub fn draw(&self, corner: Point, em: f32, style: &GridStyle<'_>, frame: &mut Frame) {
        let mut left = 0.0;
        for sign in self.signs {
            let width = sign.size(style).width;
            let middle = Point::new((left + width / 2.0) * em, self.size.height / 2.0 * em);
            sign.draw(corner + middle, em, style, frame);
            left += width + self.gap;
        }
    }
}
