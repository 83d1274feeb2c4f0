//! A Slitherlink on the page: dots, and no lines but the loop's.

use super::lattice::dots;
use super::puzzle::SlitherPuzzle;
use crate::drawing::{Colour, Corners, Frame, GridStyle, Path, Rect, Stroke};
use crate::genres::{Drawable, Footprint, View};
use crate::solve::Solution;

/// A dot's width beside a drawn loop, as a share of the loop's.
const SPENT_DOT_SHARE: f32 = 0.6;

impl Drawable for SlitherPuzzle {
    fn footprint(&self, _view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let (columns, rows) = (self.size.width as f32, self.size.height as f32);
        // A clue must keep clear of the loop on both sides.
        Footprint { columns, rows, smallest_cell: style.smallest_digit_cell() + style.thin }
    }

    /// Nothing is written in its cells.
    fn comfortable_share(&self) -> f32 {
        0.8
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut frame, mut outline, mut marks) =
            (Frame::default(), Path::default(), Path::default());
        let mut width = style.heavy;
        if let Some(solution @ Solution::Outline { corners }) = view.solution {
            if view.theme.picture.is_some() || view.theme.message.is_some() {
                style.shade_cells(&mut frame, solution.enclosed());
            }
            outline.add_polygon(&Vec::from_iter(corners.iter().map(|&it| style.corner(it))));
            width = (SPENT_DOT_SHARE * width).max(style.thin);
        }
        for dot in dots(self.size).cells().map(|corner| style.corner(corner)) {
            marks.add_rounded_rect(
                Rect::new(dot.x, dot.y, 0.0, 0.0).inset(-width / 2.0),
                width / 2.0,
            );
        }
        frame.fill(marks, Colour::BLACK);
        frame.stroke(outline, Stroke { corners: Corners::Round, ..style.heavy_stroke() });
        for (cell, clue) in self.placed_clues() {
            let is_solved = view.solution.is_some();
            frame.text(if is_solved { style.settled(clue, cell) } else { style.given(clue, cell) });
        }
        frame
    }
}
