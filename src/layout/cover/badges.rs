//! Short texts that stand out on the front.

use super::artist::{Artist, ink_on};
use crate::drawing::{Frame, Path, Point, Rect};
use crate::spec::design::Style;

/// Their type as shares of the page's shorter side: the first that puts them in one row is used.
const SIZES: [f32; 5] = [0.05, 0.045, 0.04, 0.036, 0.032];
/// In ems.
const HEIGHT: f32 = 1.75;
const PADDING: f32 = 0.6;
const GAP: f32 = 0.45;

impl Artist<'_> {
    /// In one row or one under another, centred on x = 0; and their height.
    pub(super) fn badges(&self, width: f32) -> (Frame, f32) {
        let texts: Vec<String> =
            self.cover.badges.iter().map(|text| self.look.one_line(text)).collect();
        let ems =
            |text: &String| self.look.fonts.width(text, self.style(1.0).face, 1.0) + 2.0 * PADDING;
        let in_a_row = texts.iter().map(|text| ems(text) + GAP).sum::<f32>() - GAP;
        let fitting = SIZES
            .into_iter()
            .map(|share| self.style(share).size)
            .find(|size| in_a_row * size <= width);
        let widest = texts.iter().map(ems).fold(1.0, f32::max);
        let size = fitting
            .unwrap_or(self.style(SIZES[2]).size.min(width / widest).max(self.smallest_type()));
        let style = self.style(1.0).sized(size).coloured(ink_on(self.accent()));
        let radius = if matches!(self.cover.style, Style::Bold | Style::Elegant) {
            0.08
        } else {
            HEIGHT / 2.0
        };
        let (mut frame, mut next, mut height) =
            (Frame::default(), Point::new(-in_a_row * size / 2.0, 0.0), 0.0);
        for text in &texts {
            let across = ems(text) * size;
            let shape =
                Rect::new(fitting.map_or(-across / 2.0, |_| next.x), next.y, across, HEIGHT * size);
            let mut path = Path::default();
            path.add_rounded_rect(shape, radius * size);
            frame.fill(path, self.accent());
            frame.text(style.centred(text, shape.centre()));
            next = Point::new(
                shape.right() + GAP * size,
                fitting.map_or(shape.bottom() + GAP * size, |_| 0.0),
            );
            height = shape.bottom();
        }
        (frame, height)
    }
}
