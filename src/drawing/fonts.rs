//! A type family, and the measurement of text set in it.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Italic,
}

pub(crate) struct Fonts([&'static [u8]; 3]);

impl Fonts {
    pub fn built_in() -> &'static Self {
        static LATO: Fonts = Fonts([
            include_bytes!("../../fonts/Lato-Regular.ttf"),
            include_bytes!("../../fonts/Lato-Bold.ttf"),
            include_bytes!("../../fonts/Lato-Italic.ttf"),
        ]);
        &LATO
    }

    pub fn width(&self, text: &str, face: Face, size: f32) -> f32 {
        let Ok(font) = FontRef::new(self.0[face as usize]) else { return 0.0 };
        let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
        text.chars().filter_map(|c| metrics.advance_width(font.charmap().map(c)?)).sum()
    }

    pub fn cap_height(&self, face: Face, size: f32) -> f32 {
        let Ok(font) = FontRef::new(self.0[face as usize]) else { return 0.0 };
        font.metrics(Size::new(size), LocationRef::default()).cap_height.unwrap_or(0.7 * size)
    }
}
