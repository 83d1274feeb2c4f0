//! One puzzle as an image, from the same shapes as on a page.

use std::ops::RangeInclusive;

use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Result};
use crate::drawing::{Frame, Item, Point, Rect, Size, Turn};
use crate::layout::{Preflight, captioned, figure};
use crate::puzzle::Puzzle;
use crate::render::{self, About, Pdf};
use crate::spec::design::{Look, Printer};
use crate::text::{Locale, say};

const WIDTHS_MM: RangeInclusive<f32> = 10.0..=5000.0;

/// A kind of image file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImageFormat {
    /// Outlines, at any size.
    Svg,
    /// Pixels.
    Png,
    /// One page, cropped to the drawing.
    Pdf,
}

/// How a puzzle is to be drawn by itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ImageOptions {
    /// The kind of file.
    pub format: ImageFormat,
    /// The image's exact width.
    pub width_mm: f32,
    /// Pixels to the inch, for PNG.
    pub dpi: u32,
    /// Whether it shows the solution.
    pub is_solved: bool,
    /// The puzzle's number, for a caption with its title and level.
    pub caption: Option<usize>,
    /// The caption's language.
    pub language: Locale,
}

impl ImageOptions {
    /// The blank puzzle, at 600 dpi and without a caption.
    pub fn new(format: ImageFormat, width_mm: f32) -> Self {
        Self {
            format,
            width_mm,
            dpi: 600,
            is_solved: false,
            caption: None,
            language: Locale::default(),
        }
    }
}

/// Draws something of a puzzle, at about a width in points.
type Draw<'a> = &'a dyn Fn(&Look, f32) -> (Frame, Size);

fn image(puzzle: &Puzzle, draw: Draw<'_>, options: &ImageOptions) -> Result<Vec<u8>> {
    let ImageOptions { format, dpi, language, .. } = *options;
    let width_in_points = options.width_mm * POINTS_PER_MM;
    if !WIDTHS_MM.contains(&(width_in_points / POINTS_PER_MM).round()) {
        let (least, most) = (WIDTHS_MM.start(), WIDTHS_MM.end());
        return Err(Error::input(Code::BadValue, "the width is out of range")
            .help(format!("keep it from {least}mm to {most}mm")));
    }
    let classic = Look::classic(language);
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
        ImageFormat::Pdf => {
            // In a PDF, a turn is a matrix, which can scale as well.
            let scale = width_in_points / size.width;
            let turn = Turn { cos: scale, sin: 0.0, to: Point::new(0.0, 0.0) };
            let page = Frame { items: vec![Item::Turned(turn, frame)] };
            let (author, language) =
                (puzzle.labels.author.as_deref(), &say!(classic.strings, "book.language"));
            Pdf::new(Size::new(width_in_points, scale * size.height), 1, fonts, &|_| {
                Ok(page.clone())
            })?
            .save(&About {
                title: Some(title),
                author,
                language,
                ..About::default()
            })
        }
    }
}

impl Puzzle {
    /// The puzzle, or its solution, as the bytes of an image file.
    pub fn to_image(&self, options: &ImageOptions) -> Result<Vec<u8>> {
        let draw = |look: &Look, width| {
            let figure = figure(look, self, options.is_solved, width);
            match options.caption {
                Some(number) => captioned(look, self, number, figure),
                None => figure,
            }
        };
        image(self, &draw, options)
    }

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
        self.to_image(&ImageOptions { dpi, ..ImageOptions::new(ImageFormat::Png, width_mm) })
    }

    /// The solution as a PNG image, `width_mm` wide.
    pub fn solution_to_png(&self, width_mm: f32, dpi: u32) -> Result<Vec<u8>> {
        self.to_image(&ImageOptions {
            dpi,
            is_solved: true,
            ..ImageOptions::new(ImageFormat::Png, width_mm)
        })
    }
}

pub(super) fn svg(puzzle: &Puzzle, draw: Draw<'_>, width_mm: f32) -> Result<String> {
    let bytes = image(puzzle, draw, &ImageOptions::new(ImageFormat::Svg, width_mm))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
