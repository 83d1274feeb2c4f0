//! Words shaped into the glyphs of one font.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use harfrust::{Buffer, BufferFlags, Direction, Feature, Script, ShapeOptions, ShapePlan, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::font_file::{FontBytes, FontFile};
use super::{Face, Point, Rect};
use crate::base::parallel::lock;

/// Each thread has a cache of its own up to this many threads, so that none waits for another.
const CACHES: usize = 32;
const WORDS_IN_A_CACHE: usize = 20_000;

pub(super) struct Font {
    pub file: FontFile,
    shaper: harfrust::Font,
    /// Supplies the signs that this font lacks, such as arrows.
    pub lender: Option<Arc<Font>>,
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
    /// Whether it is a glyph of the font that lends signs.
    pub is_borrowed: bool,
    pub meaning: Meaning,
}

/// The text that a glyph stands for, when it is copied from a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    Character(char),
    /// Several characters, or for the later glyphs of such a group, none.
    Group(Arc<str>),
}

impl Meaning {
    /// Of the glyph at `index` among the `count` that together show `text`. A glyph has one meaning
    /// in a whole PDF, so a letter must not take on that of an accent that was set on it once.
    fn of(text: &str, index: usize, count: usize) -> Self {
        let forms: [Vec<char>; 2] = [text.chars().collect(), text.nfd().collect()];
        match forms.iter().find(|form| form.len() == count).and_then(|form| form.get(index)) {
            // One glyph may serve for every kind of space.
            Some(character) if character.is_whitespace() => Self::Character(' '),
            Some(&character) => Self::Character(character),
            None if index == 0 => Self::Group(text.replace(char::is_whitespace, " ").into()),
            None => Self::Group("".into()),
        }
    }

    /// Whether the glyph is only a part of a letter, or a letter is only a part of it.
    pub fn is_composite(&self) -> bool {
        !matches!(*self, Self::Character(character) if !is_combining_mark(character))
    }

    pub fn text(&self) -> String {
        match self {
            Self::Character(character) => character.to_string(),
            Self::Group(text) => text.to_string(),
        }
    }
}

/// Lets the shaper share a font's bytes.
struct Shared(FontBytes);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Word {
    fn append(&mut self, next: &Self, is_borrowed: bool) {
        let shift = Point::new(self.width, 0.0);
        self.glyphs.extend(next.glyphs.iter().map(|glyph| Glyph {
            at: glyph.at + shift,
            is_borrowed,
            ..glyph.clone()
        }));
        let inks = self.ink.into_iter().chain(next.ink.map(|ink| ink.moved(shift)));
        self.ink = Rect::around(inks.flat_map(Rect::corners));
        self.width += next.width;
        self.unprintable = self.unprintable.or(next.unprintable);
    }
}

impl Font {
    pub fn new(bytes: FontBytes, face: Face, lender: Option<Arc<Self>>) -> Option<Self> {
        let file = FontFile::new(bytes, face)?;
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(Shared(file.bytes.clone()));
        let shaper = harfrust::Font::new(shared, file.index)?;
        Some(Self { file, shaper, lender, caches: (0..CACHES).map(|_| Mutex::default()).collect() })
    }

    /// Visits each word of `text`, with the space after it.
    /// Books repeat their words, so shaping them one by one lets nearly all come from the cache.
    pub fn each_word(&self, text: &str, visit: &mut dyn FnMut(&Word)) {
        let cache = &self.caches[rayon::current_thread_index().map_or(0, |n| n + 1) % CACHES];
        let mut cache = lock(cache);
        for piece in text.split_inclusive(' ') {
            if let Some(word) = cache.words.get(piece) {
                visit(word);
            } else {
                let word = self.shape_with_signs(piece, &mut cache.plans);
                visit(&word);
                if cache.words.len() == WORDS_IN_A_CACHE {
                    cache.words.clear();
                }
                cache.words.insert(piece.into(), word);
            }
        }
    }

    /// Letters and digits are never borrowed, as they would stand out from their neighbours.
    fn shape_with_signs(&self, text: &str, plans: &mut Vec<(Option<Script>, ShapePlan)>) -> Word {
        let whole = self.shape(text, plans);
        let Some(lender) = self.lender.as_ref().filter(|_| whole.unprintable.is_some()) else {
            return whole;
        };
        let own = self.file.tables().charmap();
        let is_borrowed = |c: char| {
            !c.is_alphanumeric()
                && !c.is_whitespace()
                && !is_combining_mark(c)
                && own.map(c).is_none()
        };
        let mut word = Word::default();
        for run in text.split_inclusive(is_borrowed) {
            let letters = run.strip_suffix(is_borrowed).unwrap_or(run);
            if !letters.is_empty() {
                word.append(&self.shape(letters, plans), false);
            }
            lender.each_word(&run[letters.len()..], &mut |sign| word.append(sign, true));
        }
        word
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
        let (tables, units_per_em) = (self.file.tables(), self.file.units_per_em);
        let metrics = tables.glyph_metrics(Size::unscaled(), LocationRef::default());
        let em = |x: f32, y: f32| Point::new(x / units_per_em, -y / units_per_em);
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
            let first = infos.partition_point(|other| other.cluster < info.cluster);
            let count = infos[first..].partition_point(|other| other.cluster == info.cluster);
            let meaning = Meaning::of(&text[start..end], index.saturating_sub(first), count);
            let offset = em(position.x_offset as f32, position.y_offset as f32);
            let at = Point::new(word.width, 0.0) + offset;
            if let Some(ink) = metrics.bounds(GlyphId::new(info.glyph_id))
                && ink.x_min < ink.x_max
            {
                corners.extend([at + em(ink.x_min, ink.y_min), at + em(ink.x_max, ink.y_max)]);
            }
            word.glyphs.push(Glyph { id: info.glyph_id as u16, at, is_borrowed: false, meaning });
            word.width += position.x_advance as f32 / units_per_em;
        }
        word.ink = Rect::around(corners);
        word
    }
}
