//! One font in a file, which may be a collection: its names, measures, rights and outlines.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use skrifa::attribute::Style;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider};

use super::{Face, Path, Point};
use crate::base::parallel::lock;

/// For fonts that neither state the height of their capitals nor have an H.
const USUAL_CAP_HEIGHT: f32 = 0.7;
/// The members of a collection that are looked at.
const MOST_MEMBERS: usize = 256;

pub(crate) type FontBytes = Arc<Cow<'static, [u8]>>;

pub(crate) struct FontFile {
    pub bytes: FontBytes,
    /// Its position in a collection, else 0.
    pub index: u32,
    name: String,
    pub(super) units_per_em: f32,
    /// In ems.
    pub cap_height: f32,
    /// Those that have been traced, in the font's own units.
    outlines: Mutex<HashMap<u16, Path>>,
}

impl FontFile {
    /// `None` unless `bytes` are TrueType or OpenType with outlines. Of a collection, the first of
    /// the members that suit `face` best.
    pub(super) fn new(bytes: FontBytes, face: Face) -> Option<Self> {
        let members = FontRef::fonts(&bytes).take(MOST_MEMBERS).zip(0..);
        let members = members.filter_map(|(font, index)| Some((font.ok()?, index)));
        let (font, index) = members.min_by_key(|(font, _)| unlikeness(font, face))?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let has_outlines = font.glyf().is_ok() || font.cff().is_ok();
        if !has_outlines || metrics.units_per_em == 0 {
            return None;
        }
        let units_per_em = f32::from(metrics.units_per_em);
        let glyphs = font.glyph_metrics(Size::unscaled(), LocationRef::default());
        let measured = font.charmap().map('H').and_then(|glyph| Some(glyphs.bounds(glyph)?.y_max));
        let cap_height = [metrics.cap_height, measured].into_iter().flatten().find(|&it| it > 0.0);
        let cap_height = cap_height.map_or(USUAL_CAP_HEIGHT, |height| height / units_per_em);
        let name = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".to_owned(), |name| {
            name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
        });
        Some(Self { bytes, index, name, units_per_em, cap_height, outlines: Mutex::default() })
    }

    /// The PostScript name.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn tables(&self) -> FontRef<'_> {
        FontRef::from_index(&self.bytes, self.index)
            .expect("the font was parsed when it was loaded")
    }

    /// What its makers forbid that a PDF needs, as the end of a sentence.
    pub fn restriction(&self) -> Option<&'static str> {
        const USAGE: u16 = 0x000e;
        const RESTRICTED: u16 = 0x0002;
        const NO_SUBSETS: u16 = 0x0100;
        const BITMAPS_ONLY: u16 = 0x0200;
        match self.tables().os2().ok()?.fs_type() {
            rights if rights & USAGE == RESTRICTED || rights & BITMAPS_ONLY != 0 => {
                Some("forbids embedding, and a PDF has to embed it")
            }
            rights if rights & NO_SUBSETS != 0 => {
                Some("forbids embedding in part, and the PDF has only the glyphs that it uses")
            }
            _ => None,
        }
    }

    /// How far a glyph moves the pen before any kerning, in ems.
    pub fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables().glyph_metrics(Size::unscaled(), LocationRef::default());
        metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em
    }

    /// Adds a glyph's outline to `path`, with the start of its baseline at `origin`.
    pub fn trace(&self, glyph: u16, origin: Point, size: f32, path: &mut Path) {
        let mut outlines = lock(&self.outlines);
        let outline = outlines.entry(glyph).or_insert_with(|| self.outline(glyph));
        let scale = size / self.units_per_em;
        let at = |point: Point| origin + Point::new(point.x * scale, -point.y * scale);
        path.0.extend(outline.0.iter().map(|segment| segment.mapped(at)));
    }

    fn outline(&self, glyph: u16) -> Path {
        let mut pen = Pen::default();
        if let Some(outline) = self.tables().outline_glyphs().get(glyph.into()) {
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            // A damaged glyph is left blank.
            let _ = outline.draw(settings, &mut pen);
        }
        pen.path
    }
}

/// A wrong slant counts for more than any weight.
fn unlikeness(font: &FontRef<'_>, face: Face) -> (bool, u32) {
    let about = font.attributes();
    let weight = if matches!(face, Face::Bold | Face::Display) { 700.0 } else { 400.0 };
    let distance =
        (about.weight.value() - weight).abs() + (about.stretch.percentage() - 100.0).abs();
    ((about.style != Style::Normal) != (face == Face::Italic), distance as u32)
}

#[derive(Default)]
struct Pen {
    path: Path,
    last: (f32, f32),
}

impl Pen {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = (x, y);
        Point::new(x, y)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let near = |(x, y): (f32, f32)| ((x + 2.0 * control_x) / 3.0, (y + 2.0 * control_y) / 3.0);
        let (first, second) = (near(self.last), near((x, y)));
        self.curve_to(first.0, first.1, second.0, second.1, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let (first, second, end) = (self.point(x0, y0), self.point(x1, y1), self.point(x, y));
        self.path.curve_to(first, second, end);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
