//! One font file: its words shaped into glyphs, and those glyphs' outlines.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Path, Point, Rect};

/// Each thread has a cache of its own up to this many threads, so that none waits for another.
const CACHES: usize = 32;
const WORDS_IN_A_CACHE: usize = 20_000;
/// For fonts that do not state the height of their capitals.
const USUAL_CAP_HEIGHT: f32 = 0.7;

pub(crate) struct Font {
    bytes: Arc<Cow<'static, [u8]>>,
    shaper: harfrust::Font,
    name: String,
    units_per_em: f32,
    cap_height: f32,
    caches: Vec<Mutex<Cache>>,
}

#[derive(Default)]
struct Cache {
    words: HashMap<Box<str>, Word>,
    plans: Vec<(Option<Script>, ShapePlan)>,
}

/// A shaped word. Lengths are in ems.
#[derive(Default)]
pub(super) struct Word {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    pub ink: Option<Rect>,
    /// The first character that has no glyph, or that is written from right to left.
    pub unprintable: Option<char>,
}

#[derive(Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    /// From the start of the baseline, in ems.
    pub at: Point,
    /// The bytes of the text that it stands for; none for the later glyphs of one character.
    pub source: Range<usize>,
}

/// Lets the shaper share a font's bytes.
struct Shared(Arc<Cow<'static, [u8]>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Font {
    /// `None` unless `bytes` are a TrueType or OpenType font with outlines.
    pub fn new(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let bytes = Arc::new(bytes);
        let font = FontRef::new(&bytes).ok()?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let has_outlines = font.glyf().is_ok() || font.cff().is_ok();
        if !has_outlines || metrics.units_per_em == 0 {
            return None;
        }
        let units_per_em = f32::from(metrics.units_per_em);
        let cap_height = metrics.cap_height.map(|height| height / units_per_em);
        let name = font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".to_owned(), |name| {
            name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect()
        });
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(Shared(bytes.clone()));
        Some(Self {
            shaper: harfrust::Font::new(shared, 0)?,
            name,
            units_per_em,
            cap_height: cap_height.filter(|&height| height > 0.0).unwrap_or(USUAL_CAP_HEIGHT),
            caches: (0..CACHES).map(|_| Mutex::default()).collect(),
            bytes,
        })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The PostScript name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// In ems.
    pub(super) fn cap_height(&self) -> f32 {
        self.cap_height
    }

    fn tables(&self) -> FontRef<'_> {
        FontRef::new(&self.bytes).expect("the font was parsed when it was loaded")
    }

    /// How far a glyph moves the pen before any kerning, in ems.
    pub fn advance(&self, glyph: u16) -> f32 {
        let metrics = self.tables().glyph_metrics(Size::unscaled(), LocationRef::default());
        metrics.advance_width(glyph.into()).unwrap_or(0.0) / self.units_per_em
    }

    /// Visits each word of `text`, with the space after it, and the byte at which it starts.
    /// Books repeat their words, so shaping them one by one lets nearly all come from the cache.
    pub(super) fn each_word(&self, text: &str, mut visit: impl FnMut(&Word, usize)) {
        let cache = &self.caches[rayon::current_thread_index().map_or(0, |n| n + 1) % CACHES];
        let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
        let mut start = 0;
        for piece in text.split_inclusive(' ') {
            if let Some(word) = cache.words.get(piece) {
                visit(word, start);
            } else {
                let word = self.shape(piece, &mut cache.plans);
                visit(&word, start);
                if cache.words.len() == WORDS_IN_A_CACHE {
                    cache.words.clear();
                }
                cache.words.insert(piece.into(), word);
            }
            start += piece.len();
        }
    }

    fn shape(&self, text: &str, plans: &mut Vec<(Option<Script>, ShapePlan)>) -> Word {
        // Figures line up in columns, and no ligature comes between a search and its letters.
        let features = [(b"lnum", 1), (b"tnum", 1), (b"liga", 0), (b"clig", 0), (b"calt", 0)]
            .map(|(tag, value)| Feature::new(Tag::new(tag), value, ..));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let known = plans.iter().position(|plan| plan.0 == script).unwrap_or_else(|| {
            let direction = Direction::LeftToRight;
            plans.push((script, ShapePlan::new(&self.shaper, direction, script, None, &features)));
            plans.len() - 1
        });
        let options = ShapeOptions::new().plan(Some(&plans[known].1)).features(&features);
        let shaper = harfrust::ShaperFont::new(&self.shaper);
        if buffer.direction() != Direction::LeftToRight
            || harfrust::shape(&shaper, &mut buffer, options).is_err()
        {
            let letter = text.chars().find(|c| c.is_alphabetic());
            return Word { unprintable: letter.or(text.chars().next()), ..Word::default() };
        }
        self.measure(text, &buffer)
    }

    fn measure(&self, text: &str, shaped: &Buffer) -> Word {
        let tables = self.tables();
        let metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let em = |x: f32, y: f32| Point::new(x / self.units_per_em, -y / self.units_per_em);
        let infos = shaped.glyph_infos();
        let (mut word, mut corners) = (Word::default(), Vec::new());
        for (index, (info, position)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let start = info.cluster as usize;
            let later = infos[index..].iter().find(|next| next.cluster > info.cluster);
            let end = later.map_or(text.len(), |next| next.cluster as usize);
            if info.glyph_id == 0 && word.unprintable.is_none() {
                let mut characters = text[start..end].chars();
                let lacking = characters.clone().find(|&c| tables.charmap().map(c).is_none());
                word.unprintable = lacking.or(characters.next());
            }
            let is_first = index == 0 || infos[index - 1].cluster != info.cluster;
            let offset = em(position.x_offset as f32, position.y_offset as f32);
            let at = Point::new(word.width, 0.0) + offset;
            if let Some(ink) = metrics.bounds(GlyphId::new(info.glyph_id))
                && ink.x_min < ink.x_max
            {
                corners.extend([at + em(ink.x_min, ink.y_min), at + em(ink.x_max, ink.y_max)]);
            }
            let source = start..if is_first { end } else { start };
            word.glyphs.push(Glyph { id: info.glyph_id as u16, at, source });
            word.width += position.x_advance as f32 / self.units_per_em;
        }
        word.ink = Rect::around(corners);
        word
    }

    /// Adds a glyph's outline to `path`, with the start of its baseline at `origin`.
    pub(super) fn trace(&self, glyph: u16, origin: Point, size: f32, path: &mut Path) {
        let mut pen = Pen { path, origin, scale: size / self.units_per_em, last: (0.0, 0.0) };
        if let Some(outline) = self.tables().outline_glyphs().get(glyph.into()) {
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            // Outlines are traced from the built-in fonts only, whose glyphs are all sound.
            let _ = outline.draw(settings, &mut pen);
        }
    }
}

struct Pen<'a> {
    path: &'a mut Path,
    origin: Point,
    scale: f32,
    last: (f32, f32),
}

impl Pen<'_> {
    fn point(&mut self, x: f32, y: f32) -> Point {
        self.last = (x, y);
        self.origin + Point::new(x * self.scale, -y * self.scale)
    }
}

impl OutlinePen for Pen<'_> {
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
