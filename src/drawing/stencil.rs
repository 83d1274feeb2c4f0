//! Shapes as pixels: a path for the rasteriser, and a font's symbols as stencils.

use std::borrow::Cow;
use std::sync::Arc;

use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::{Face, FontFile, Path, Point, Segment};
use crate::base::GridSize;

pub(crate) fn traced(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => builder.move_to(to.x, to.y),
            Segment::Line(to) => builder.line_to(to.x, to.y),
            Segment::Curve(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Segment::Close => builder.close(),
        }
    }
    builder.finish()
}

pub(crate) struct Stencils(FontFile);

impl Stencils {
    pub fn new(font: &'static [u8]) -> Option<Self> {
        FontFile::new(Arc::new(Cow::Borrowed(font)), Face::Regular).map(Self)
    }

    /// The width and height of a symbol's ink, in the font's units.
    pub fn proportions(&self, symbol: char) -> Option<GridSize> {
        let font = self.0.tables();
        let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let ink = metrics.bounds(font.charmap().map(symbol)?)?;
        let (width, height) = (ink.x_max - ink.x_min, ink.y_max - ink.y_min);
        Some(GridSize { width: width as usize, height: height as usize })
    }

    /// A symbol in type of `em` pixels, row by row, with 0 where there is no ink.
    pub fn pixels(&self, symbol: char, em: f32) -> Option<(GridSize, Vec<u8>)> {
        let glyph = self.0.tables().charmap().map(symbol)?.to_u32().try_into().ok()?;
        let mut path = Path::default();
        self.0.trace(glyph, Point::default(), em, &mut path);
        let path = traced(&path)?;
        let ink = path.bounds().round_out()?;
        let mut mask = Mask::new(ink.width(), ink.height())?;
        let shift = Transform::from_translate(-ink.x() as f32, -ink.y() as f32);
        mask.fill_path(&path, FillRule::Winding, false, shift);
        Some((GridSize { width: ink.width() as usize, height: ink.height() as usize }, mask.take()))
    }
}
