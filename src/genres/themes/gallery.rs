//! The built-in pictures for grids of any size: symbols of a font, listed in `templates/gallery.txt`.

use std::sync::{LazyLock, OnceLock};

use super::Silhouette;
use crate::base::GridSize;
use crate::drawing::Stencils;

/// The type size, in pixels, in which a symbol is drawn before it is reduced.
const EM: f32 = 128.0;

static FONT: LazyLock<Stencils> = LazyLock::new(|| {
    let font = include_bytes!("../../../fonts/fa-solid-900.ttf");
    Stencils::new(font).expect("the built-in font is valid")
});

pub(crate) struct Motif {
    pub name: &'static str,
    symbol: char,
    /// It cannot be recognised with fewer cells than this along its longer side.
    pub least_side: usize,
    /// Whether its outline can be recognised too.
    pub has_outline: bool,
    pub themes: Vec<&'static str>,
    proportions: OnceLock<GridSize>,
    silhouette: OnceLock<Silhouette>,
}

impl Motif {
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split_whitespace();
        Some(Self {
            name: fields.next()?,
            symbol: char::from_u32(u32::from_str_radix(fields.next()?, 16).ok()?)?,
            least_side: fields.next()?.parse().ok()?,
            has_outline: fields.next()? == "either",
            themes: fields.collect(),
            proportions: OnceLock::new(),
            silhouette: OnceLock::new(),
        })
    }

    pub fn proportions(&self) -> GridSize {
        *self.proportions.get_or_init(|| FONT.proportions(self.symbol).expect("the font has it"))
    }

    pub fn silhouette(&self) -> &Silhouette {
        self.silhouette.get_or_init(|| {
            let (size, ink) = FONT.pixels(self.symbol, EM).expect("the font has it");
            Silhouette::new(size, &|pixel| ink[size.index(pixel)] > 0).expect("it has ink")
        })
    }
}

pub(crate) fn motifs() -> &'static [Motif] {
    static MOTIFS: LazyLock<Vec<Motif>> = LazyLock::new(|| {
        let lines = include_str!("../../../templates/gallery.txt").lines();
        let lines = lines.filter(|line| !line.starts_with('#'));
        lines.map(|line| Motif::read(line).expect("the built-in gallery is valid")).collect()
    });
    &MOTIFS
}

pub(crate) fn motif(name: &str) -> Option<&'static Motif> {
    motifs().iter().find(|motif| motif.name == name)
}

pub(crate) fn themes() -> Vec<&'static str> {
    let all = motifs().iter().flat_map(|motif| motif.themes.iter().copied());
    std::collections::BTreeSet::from_iter(all).into_iter().collect()
}

/// The pictures of `themes`; all, if there are none.
pub(crate) fn of_themes(themes: &[&str]) -> impl Iterator<Item = &'static Motif> {
    let is_wanted = |motif: &&Motif| motif.themes.iter().any(|theme| themes.contains(theme));
    motifs().iter().filter(move |motif| themes.is_empty() || is_wanted(motif))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_has_a_symbol_a_theme_and_a_name_of_its_own() {
        let named = include_str!("../../../templates/strings/en/pictures.yaml");
        let mut names = std::collections::BTreeSet::from_iter(themes());
        for motif in motifs() {
            assert!(motif.proportions().area() > 0 && !motif.themes.is_empty(), "{}", motif.name);
            assert!(named.contains(&format!(" {}: ", motif.name)), "{}", motif.name);
            assert!(names.insert(motif.name), "{}", motif.name);
        }
        assert!(motifs().iter().filter(|motif| motif.least_side <= 15).count() >= 300);
    }
}
