//! One puzzle as an image, from the same shapes as on a page.

use std::ops::RangeInclusive;

use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result};
use crate::drawing::{Frame, Rect, Size};
use crate::layout::{Preflight, figure};
use crate::puzzle::Puzzle;
use crate::render;
use crate::spec::design::{Look, Printer};

const WIDTHS_MM: RangeInclusive<f32> = 10.0..=5000.0;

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
    let draw = |look: &Look, width| figure(look, puzzle, solution, width);
    image(puzzle, &draw, format, width_in_points, dpi)
}

/// Draws something of a puzzle, at about a width in points.
type Draw<'a> = &'a dyn Fn(&Look, f32) -> (Frame, Size);

fn image(
    puzzle: &Puzzle,
    draw: Draw<'_>,
    format: ImageFormat,
    width_in_points: f32,
    dpi: u32,
) -> Result<Vec<u8>> {
    if !WIDTHS_MM.contains(&(width_in_points / POINTS_PER_MM).round()) {
        let (least, most) = (WIDTHS_MM.start(), WIDTHS_MM.end());
        return Err(Error::input(Code::BadValue, "the width is out of range")
            .help(format!("keep it from {least}mm to {most}mm")));
    }
    let classic = Look::classic();
    let ((frame, size), fonts) = (draw(classic, width_in_points), &classic.fonts);
    let everywhere = Rect::new(0.0, 0.0, size.width, size.height).inset(-size.width);
    Preflight { printer: Printer::home(), fonts, smallest_type: 0.0 }.check(&frame, everywhere)?;
    let genre = puzzle.clues.genre().name;
    let title = puzzle.labels.title.as_deref().unwrap_or_else(|| classic.strings.genre_name(genre));
    match format {
        ImageFormat::Svg => {
            render::svg(&frame, size, width_in_points, title, fonts).map(String::into_bytes)
        }
        ImageFormat::Png => render::png(&frame, size, width_in_points, dpi, fonts),
    }
}

impl Puzzle {
    /// The blank puzzle as an SVG image, `width_mm` wide.
    pub fn to_svg(&self, width_mm: f32) -> Result<String> {
        svg(self, &|look, width| figure(look, self, false, width), width_mm)
    }

    /// The solution as an SVG image, `width_mm` wide.
    pub fn solution_to_svg(&self, width_mm: f32) -> Result<String> {
        svg(self, &|look, width| figure(look, self, true, width), width_mm)
    }

    /// The blank puzzle as a PNG image, `width_mm` wide.
    pub fn to_png(&self, width_mm: f32, dpi: u32) -> Result<Vec<u8>> {
        export(self, false, ImageFormat::Png, width_mm * POINTS_PER_MM, dpi)
    }

    /// The solution as a PNG image, `width_mm` wide.
    pub fn solution_to_png(&self, width_mm: f32, dpi: u32) -> Result<Vec<u8>> {
        export(self, true, ImageFormat::Png, width_mm * POINTS_PER_MM, dpi)
    }
}

pub(super) fn svg(puzzle: &Puzzle, draw: Draw<'_>, width_mm: f32) -> Result<String> {
    const UNUSED_DPI: u32 = 72;
    let bytes = image(puzzle, draw, ImageFormat::Svg, width_mm * POINTS_PER_MM, UNUSED_DPI)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
