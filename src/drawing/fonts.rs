//! A type family, and the measurement of text set in it.

use std::sync::{Arc, LazyLock};

use super::font::Font;
use super::font_file::FontBytes;
use super::{Face, FontFile, Glyph, Path, Point, Rect, Text};

#[derive(Clone)]
pub(crate) struct Fonts([Arc<Font>; Face::ALL.len()]);

impl Fonts {
    pub fn built_in() -> &'static Self {
        static LATO: LazyLock<Fonts> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("../../fonts/Lato-Regular.ttf"),
                include_bytes!("../../fonts/Lato-Bold.ttf"),
                include_bytes!("../../fonts/Lato-Italic.ttf"),
            ];
            let font = |face| Font::new(Arc::new(files[face as usize].into()), face, None);
            let [regular, bold, italic] =
                Face::TEXT.map(|face| Arc::new(font(face).expect("Lato is a font")));
            Fonts([regular, Arc::clone(&bold), italic, bold])
        });
        &LATO
    }

    fn font(&self, face: Face) -> &Font {
        &self.0[face as usize]
    }

    /// The font of `face`, or the one that it borrows signs from.
    pub fn file(&self, face: Face, is_borrowed: bool) -> &FontFile {
        let own = self.font(face);
        &own.lender.as_deref().filter(|_| is_borrowed).unwrap_or(own).file
    }

    /// Sets `face` in the font in `bytes`, if they hold one.
    pub fn replace(&mut self, face: Face, bytes: FontBytes) -> Option<&FontFile> {
        let lender = Arc::clone(&Self::built_in().0[face as usize]);
        self.0[face as usize] = Arc::new(Font::new(bytes, face, Some(lender))?);
        Some(&self.font(face).file)
    }

    pub fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        let mut width = 0.0;
        self.font(face).each_word(text, &mut |word| width += word.width);
        width * size
    }

    pub fn cap_height(&self, face: Face, size: f32) -> f32 {
        self.font(face).file.cap_height * size
    }

    /// The first character of `text` that `face` cannot show.
    pub fn unprintable(&self, text: &str, face: Face) -> Option<char> {
        let mut found = None;
        self.font(face).each_word(text, &mut |word| found = found.or(word.unprintable));
        found
    }

    /// Replaces `glyphs` with those of `text`, and returns the left end of its baseline.
    pub fn shape(&self, text: &Text, glyphs: &mut Vec<Glyph>) -> Point {
        glyphs.clear();
        let mut width = 0.0;
        self.font(text.face).each_word(&text.text, &mut |word| {
            let moved =
                |glyph: &Glyph| Glyph { at: glyph.at + Point::new(width, 0.0), ..glyph.clone() };
            glyphs.extend(word.glyphs.iter().map(moved));
            width += word.width;
        });
        left_end(text, width)
    }

    /// The smallest rectangle around the ink of `text`.
    pub fn ink(&self, text: &Text) -> Option<Rect> {
        let (mut ink, mut width) = (None::<Rect>, 0.0);
        self.font(text.face).each_word(&text.text, &mut |word| {
            let this = word.ink.map(|rect| rect.moved(Point::new(width, 0.0)));
            ink = Rect::around(ink.into_iter().chain(this).flat_map(Rect::corners));
            width += word.width;
        });
        let (ink, size) = (ink?, text.size);
        let scaled = Rect::new(ink.x * size, ink.y * size, ink.width * size, ink.height * size);
        Some(scaled.moved(left_end(text, width)))
    }

    /// `text` as a shape to be filled.
    pub fn outline(&self, text: &Text) -> Path {
        let (mut glyphs, mut path) = (Vec::new(), Path::default());
        let start = self.shape(text, &mut glyphs);
        for Glyph { id, at, is_borrowed, .. } in glyphs {
            let origin = start + Point::new(at.x * text.size, at.y * text.size);
            self.file(text.face, is_borrowed).trace(id, origin, text.size, &mut path);
        }
        path
    }
}

fn left_end(text: &Text, width_in_ems: f32) -> Point {
    Point::new(text.at.x - text.align.share() * width_in_ems * text.size, text.at.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_are_kerned_and_figures_are_equally_wide() {
        let width = |text| Fonts::built_in().width(text, Face::Regular, 100.0);
        assert!(width("AV") < width("A") + width("V") - 3.0);
        assert_eq!(width("111"), width("808"));
    }

    #[test]
    fn a_character_without_a_glyph_is_found() {
        let unprintable = |text| Fonts::built_in().unprintable(text, Face::Bold);
        assert_eq!(unprintable("12× 3÷ 4− é Ж λ\u{200d}"), None);
        assert_eq!(unprintable("Let it 雪"), Some('雪'));
        assert_eq!(unprintable("שלום"), Some('ש'));
    }
}
