//! One puzzle as an image, from the same shapes as on a page.

use crate::drawing::{Align, Colour, Face, Fonts, Frame, GridStyle, Point, Size, Text};
use crate::error::{Error, Result};
use crate::genres::View;
use crate::puzzle::Puzzle;
use crate::render;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Svg,
    Png,
}

/// The grid of `puzzle`, or of its solution, exactly `width_in_points` wide. SVG ignores `dpi`.
pub(crate) fn export(
    puzzle: &Puzzle,
    solution: bool,
    format: ImageFormat,
    width_in_points: f32,
    dpi: u32,
) -> Result<Vec<u8>> {
    if width_in_points < 10.0 {
        return Err(Error::input("the width is too small").help("use at least 10mm"));
    }
    let fonts = Fonts::built_in();
    let view = View { solution: solution.then_some(&puzzle.solution), theme: &puzzle.labels.theme };
    let (shade, answer_colour) = (Colour::Grey(14), Colour::Grey(65));
    let (thin, heavy, smallest_type) = (0.75, 2.25, 7.0);
    let mut style =
        GridStyle { fonts, cell: 0.0, thin, heavy, smallest_type, shade, answer_colour };
    let footprint = puzzle.clues.footprint(view, &style);
    style.cell = ((width_in_points - heavy) / footprint.columns).max(footprint.smallest_cell);
    let mut frame = Frame::default();
    frame.place(puzzle.clues.draw(view, &style), Point::new(heavy / 2.0, heavy / 2.0));
    let mut size =
        Size::new(footprint.columns * style.cell + heavy, footprint.rows * style.cell + heavy);
    let text = puzzle.clues.solution_notes(&puzzle.solution).join(", ");
    if solution && !text.is_empty() {
        let at = Point::new(0.0, size.height + 12.0);
        let (align, face, colour) = (Align::Left, Face::Regular, Colour::BLACK);
        frame.text(Text { text, at, align, face, size: 8.0, colour });
        size.height += 16.0;
    }
    let title = puzzle.labels.title.as_deref().unwrap_or_default();
    match format {
        ImageFormat::Svg => Ok(render::svg(&frame, size, width_in_points, title, fonts)),
        ImageFormat::Png => render::png(&frame, size, width_in_points, dpi, fonts),
    }
}
