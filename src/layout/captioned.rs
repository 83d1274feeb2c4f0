//! A line over an exported grid: its number and title, and its level.

use super::cards::caption::{draw_marks, marks_width};
use crate::drawing::{Align, Colour, Frame, Point, Size};
use crate::puzzle::Puzzle;
use crate::spec::design::Look;

/// The room between things that do not belong together, and over the grid, in ems.
const APART: f32 = 0.6;
const OVER_GRID: f32 = 0.3;
/// A narrower figure than this gets smaller type, in ems of the body's.
const NARROWEST: f32 = 16.0;

/// `figure` under the caption of the puzzle with this `number`.
pub(crate) fn captioned(
    look: &Look,
    puzzle: &Puzzle,
    number: usize,
    (figure, size): (Frame, Size),
) -> (Frame, Size) {
    let edge = look.template.lines.heavy;
    let (width, right) = (size.width - 2.0 * edge, size.width - edge);
    let bold = look.label().sized(look.body().size.min(width / NARROWEST));
    let (plain, gap) = (bold.regular().coloured(Colour::BLACK), APART * bold.size);
    let (mut frame, baseline) = (Frame::default(), plain.baseline());

    let (number, level) = (number.to_string(), look.level_name(puzzle.level()));
    let title_left = edge + bold.width(&number) + gap;
    let mut level_left = right - plain.width(&level);
    frame.text(bold.set(number, Point::new(edge, baseline), Align::Left));
    frame.text(plain.set(level, Point::new(right, baseline), Align::Right));
    if let Some(level) = puzzle.level() {
        level_left -= marks_width(plain) + gap;
        draw_marks(look, &mut frame, level, plain, Point::new(level_left, baseline));
    }

    // A title that does not fit beside the level has lines of its own.
    let title = look.one_line(puzzle.title().unwrap_or_default());
    let mut height = plain.leading;
    if title_left + plain.width(&title) + gap > level_left {
        let lines = plain.wrap(&title, width);
        lines.draw(&mut frame, Point::new(edge, height), Align::Left);
        height += lines.height();
    } else if !title.is_empty() {
        frame.text(plain.set(title, Point::new(title_left, baseline), Align::Left));
    }
    height += OVER_GRID * plain.size;
    frame.place(figure, Point::new(0.0, height));
    (frame, Size::new(size.width, size.height + height))
}
