//! What printers accept, from `templates/printers.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Margins;
use crate::base::Result;
use crate::base::units::POINTS_PER_INCH;
use crate::input::Node;

/// Lengths are in inches, except type and lines.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Printer {
    name: String,
    pub label: String,
    margin: f32,
    inside: Vec<Gutter>,
    #[serde(default)]
    pencil_room: f32,
    #[serde(default)]
    pub smallest_type: f32,
    #[serde(default)]
    pub thinnest_line: f32,
    #[serde(default)]
    pub lightest_grey: u8,
    /// Whether bookmarks and links are allowed.
    #[serde(default)]
    pub navigation: bool,
    #[serde(default)]
    pub refuses_metadata: bool,
    pub(super) bleed: f32,
    /// Whether a page has no bleed on the side that is bound.
    #[serde(default)]
    pub(super) bleeds_only_outwards: bool,
    pub(super) spine: Spine,
    pub(super) paperback: Binding,
    pub(super) hardcover: Option<Binding>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gutter {
    up_to_pages: Option<usize>,
    margin: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Binding {
    /// Only a printer that binds books has such limits, and it needs an even count too.
    pub pages: Option<Pages>,
    /// Any size is accepted if none is listed.
    #[serde(default)]
    pub trims: Vec<Trim>,
    /// The least and the most of any other size.
    pub custom_trims: Option<[String; 2]>,
    #[serde(default)]
    pub case: Case,
    pub barcode: Barcode,
    /// How far a cover's text stays inside its edges.
    pub text_inset: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pages {
    pub fewest: usize,
    pub most: [usize; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Trim {
    pub page: String,
    pub most_pages: Option<[usize; 2]>,
}

/// What the boards of a hardcover add.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Case {
    pub wider: f32,
    pub higher: f32,
    pub wrap: f32,
    pub hinge: f32,
    pub spine: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Barcode {
    pub width: f32,
    pub height: f32,
    /// From the back's lower right corner.
    pub inset: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spine {
    /// The thickness of a page.
    pub page: [f32; 2],
    #[serde(default)]
    pub extra: f32,
    pub text_from_pages: usize,
    /// Between the text and each fold.
    pub clearance: f32,
}

static PRINTERS: LazyLock<Vec<Printer>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../../templates/printers.yaml"))
        .expect("the printers are valid")
});

impl Printer {
    pub fn home() -> &'static Self {
        &PRINTERS[0]
    }

    pub fn names() -> Vec<&'static str> {
        PRINTERS.iter().map(|printer| printer.name.as_str()).collect()
    }

    pub fn read(node: &Node) -> Result<&'static Self> {
        Ok(&PRINTERS[node.choice("printer", &Self::names())?])
    }

    pub fn binds(&self) -> bool {
        self.paperback.pages.is_some()
    }

    /// The narrowest margins that it accepts in a book of `pages`.
    pub fn least_margins(&self, pages: usize) -> Margins {
        let step =
            self.inside.iter().find(|step| step.up_to_pages.is_none_or(|most| pages <= most));
        let (inside, other) =
            (step.map_or(self.margin, |step| step.margin), self.margin * POINTS_PER_INCH);
        Margins { top: other, bottom: other, inside: inside * POINTS_PER_INCH, outer: other }
    }

    /// `wanted`, widened where the printer or a pencil needs more.
    pub fn margins(&self, wanted: Margins, pages: usize) -> Margins {
        let least = self.least_margins(pages);
        Margins {
            top: wanted.top.max(least.top),
            bottom: wanted.bottom.max(least.bottom),
            inside: wanted.inside.max(least.inside + self.pencil_room * POINTS_PER_INCH),
            outer: wanted.outer.max(least.outer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kdp() -> &'static Printer {
        &PRINTERS[1]
    }

    #[test]
    fn the_gutter_grows_with_the_book() {
        let inside = [150, 152, 300, 302, 700, 828].map(|pages| kdp().least_margins(pages).inside);
        assert_eq!(inside, [27.0, 36.0, 36.0, 45.0, 54.0, 63.0]);
    }
}
