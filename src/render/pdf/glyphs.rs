//! The glyphs that a document uses, and the subset fonts that hold them.

use std::collections::BTreeMap;

use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use siphasher::sip::SipHasher13;
use subsetter::GlyphRemapper;

use crate::base::{Code, Error, Result};
use crate::drawing::{Face, FontFile, Fonts, Frame, Glyph, Item, Meaning};

/// Each face has a font of its own, and one that it borrows signs from.
const SLOTS: usize = 2 * Face::ALL.len();

/// One of a document's fonts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(usize);

impl Slot {
    pub fn of(face: Face, glyph: &Glyph) -> Self {
        Self(face as usize + Face::ALL.len() * usize::from(glyph.is_borrowed))
    }

    /// The name by which pages ask for it.
    pub fn name(self) -> &'static str {
        ["F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8"][self.0]
    }

    fn file(self, fonts: &Fonts) -> &FontFile {
        fonts.file(Face::ALL[self.0 % Face::ALL.len()], self.0 >= Face::ALL.len())
    }
}

/// For each font, the glyphs of one page with the text that each stands for.
#[derive(Default)]
pub(super) struct UsedGlyphs([BTreeMap<u16, Meaning>; SLOTS]);

impl UsedGlyphs {
    pub fn of(frame: &Frame, fonts: &Fonts) -> Self {
        let (mut used, mut glyphs) = (Self::default(), Vec::new());
        frame.visit(&mut |item| {
            let Item::Text(text) = item else { return };
            fonts.shape(text, &mut glyphs);
            for glyph in glyphs.drain(..) {
                used.0[Slot::of(text.face, &glyph).0].entry(glyph.id).or_insert(glyph.meaning);
            }
        });
        used
    }
}

/// A glyph as the PDF knows it.
#[derive(Clone, Copy, Default)]
pub(super) struct Coded {
    /// Its number in the subset font.
    pub number: u16,
    /// In thousandths of an em, rounded down as printpdf declares it.
    pub width: f32,
}

#[derive(Default)]
struct Subset {
    remapper: GlyphRemapper,
    /// Indexed by the glyph's number in the whole font.
    codes: Vec<Coded>,
    meanings: Vec<Codepoint>,
}

pub(super) struct GlyphTable<'a> {
    pub fonts: &'a Fonts,
    subsets: [Subset; SLOTS],
}

impl<'a> GlyphTable<'a> {
    pub fn new(fonts: &'a Fonts) -> Self {
        let subset = || Subset { remapper: GlyphRemapper::new(), ..Subset::default() };
        Self { fonts, subsets: std::array::from_fn(|_| subset()) }
    }

    pub fn add(&mut self, used: &UsedGlyphs) {
        for (slot, subset) in (0..).map(Slot).zip(&mut self.subsets) {
            for (&glyph, meaning) in &used.0[slot.0] {
                if subset.remapper.get(glyph).is_some() {
                    continue;
                }
                let number = subset.remapper.remap(glyph);
                let width = (slot.file(self.fonts).advance(glyph) * 1000.0 + 1e-3).floor();
                let length = subset.codes.len().max(usize::from(glyph) + 1);
                subset.codes.resize(length, Coded::default());
                subset.codes[usize::from(glyph)] = Coded { number, width };
                subset.meanings.push(Codepoint::with_cid(number, 0.0, meaning.text()));
            }
        }
    }

    pub fn code(&self, slot: Slot, glyph: u16) -> Coded {
        self.subsets[slot.0].codes.get(usize::from(glyph)).copied().unwrap_or_default()
    }

    /// The height of the capitals, in ems, of the font that `embed` gave this name.
    pub fn cap_height(&self, name: &[u8]) -> Option<f32> {
        let mut files = (0..SLOTS).map(|slot| Slot(slot).file(self.fonts));
        let untagged = name.splitn(2, |&byte| byte == b'+').last()?;
        files.find(|file| file.name().as_bytes() == untagged).map(|file| file.cap_height)
    }

    /// Gives `document` the subset fonts, and returns operators that show each glyph once:
    /// printpdf takes a font's widths and its map back to text from the glyphs that it sees used.
    pub fn embed(&self, document: &mut printpdf::PdfDocument) -> Result<Vec<Op>> {
        let mut specimen = vec![Op::StartTextSection];
        for (slot, subset) in (0..).map(Slot).zip(&self.subsets) {
            if subset.meanings.is_empty() {
                continue;
            }
            let font = slot.file(self.fonts);
            let bytes = subsetter::subset(&font.bytes, font.index, &subset.remapper).ok();
            let parsed = bytes.and_then(|bytes| ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()));
            let mut parsed = parsed.ok_or_else(|| {
                Error::input(Code::BadFont, format!("the font {} cannot be embedded", font.name()))
                    .help("use an undamaged TrueType or OpenType font")
            })?;
            parsed.font_name = Some(format!("{}+{}", tag(&parsed.original_bytes), font.name()));
            let id = FontId(slot.name().to_owned());
            document.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
            specimen.push(Op::SetFont { font: PdfFontHandle::External(id), size: Pt(1.0) });
            specimen
                .push(Op::ShowText { items: vec![TextItem::GlyphIds(subset.meanings.clone())] });
        }
        specimen.push(Op::EndTextSection);
        Ok(specimen)
    }
}

/// The six capitals that tell one subset of a font from another.
fn tag(subset: &[u8]) -> String {
    let hash = SipHasher13::new().hash(subset).to_le_bytes();
    hash[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}
