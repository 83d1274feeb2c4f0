//! What printers accept, from `templates/printers.yaml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::paper::{describe_page, page_size};
use super::{Margins, Wrap};
use crate::base::units::POINTS_PER_INCH;
use crate::base::{Code, Error, Result};
use crate::drawing::Size;
use crate::input::Node;

/// Sizes that differ by less than this many points are one trim, written in different units.
const SAME_TRIM: f32 = 1.5;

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
    /// Only a printer that binds books has such limits, and it needs an even count too.
    pages: Option<PageLimits>,
    #[serde(default)]
    pub smallest_type: f32,
    #[serde(default)]
    pub thinnest_line: f32,
    #[serde(default)]
    pub lightest_grey: u8,
    /// Any size is accepted if none is listed.
    #[serde(default)]
    trims: Vec<Trim>,
    /// Whether bookmarks and links are allowed.
    #[serde(default)]
    pub navigation: bool,
    bleed: f32,
    spine: Spine,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gutter {
    up_to_pages: Option<usize>,
    margin: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PageLimits {
    pub fewest: usize,
    pub most: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trim {
    page: String,
    most_pages: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Spine {
    /// The thickness of a page of each paper.
    white: f32,
    cream: f32,
    #[serde(default)]
    extra: f32,
    text_from_pages: usize,
    /// Between the text and each fold.
    clearance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paper {
    White,
    Cream,
}

static PRINTERS: LazyLock<Vec<Printer>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../../templates/printers.yaml"))
        .expect("the printers are valid")
});

impl Trim {
    fn size(&self) -> Size {
        page_size(&self.page).expect("the printers' trims are valid")
    }

    fn distance(&self, page: Size) -> f32 {
        let size = self.size();
        (size.width - page.width).abs().max((size.height - page.height).abs())
    }
}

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
        self.pages.is_some()
    }

    /// The printer's own trim that `page` stands for.
    pub fn trim(&self, page: Size) -> Result<Size> {
        match self.trims.iter().min_by(|a, b| a.distance(page).total_cmp(&b.distance(page))) {
            None => Ok(page),
            Some(trim) if trim.distance(page) < SAME_TRIM => Ok(trim.size()),
            Some(nearest) => {
                let all: Vec<&str> = self.trims.iter().map(|trim| trim.page.as_str()).collect();
                let message =
                    format!("{} does not offer {} pages", self.label, describe_page(page));
                let help = format!(
                    "the nearest is `page: {}`; it offers {}",
                    nearest.page,
                    all.join(", ")
                );
                Err(Error::input(Code::UnknownSize, message).help(help))
            }
        }
    }

    pub fn page_limits(&self, page: Size) -> Option<PageLimits> {
        let trim = self.trims.iter().find(|trim| trim.distance(page) < SAME_TRIM);
        let most = trim.and_then(|trim| trim.most_pages);
        self.pages.map(|limits| PageLimits { most: most.unwrap_or(limits.most), ..limits })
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

    /// The cover of a book of `pages`.
    pub fn wrap(&self, page: Size, pages: usize, paper: Paper) -> Wrap {
        let Spine { white, cream, extra, text_from_pages, clearance } = self.spine;
        let spine = pages as f32 * if paper == Paper::Cream { cream } else { white } + extra;
        Wrap {
            page,
            bleed: self.bleed * POINTS_PER_INCH,
            spine: spine * POINTS_PER_INCH,
            spine_text: (pages >= text_from_pages)
                .then_some((spine - 2.0 * clearance) * POINTS_PER_INCH),
            has_barcode: self.binds(),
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

    #[test]
    fn a_trim_is_known_in_any_unit_and_limits_the_pages() {
        let letter = kdp().trim(page_size("216x279mm").unwrap()).unwrap();
        assert_eq!(letter, Size::new(612.0, 792.0));
        assert_eq!(kdp().page_limits(letter).unwrap().most, 590);
        let refusal = kdp().trim(page_size("a5").unwrap()).unwrap_err().to_string();
        assert!(refusal.contains("`page: 5.5x8.5in`"), "{refusal}");
    }

    #[test]
    fn the_spine_follows_the_paper_and_has_text_only_when_thick_enough() {
        let wrap = |pages, paper| kdp().wrap(Size::new(432.0, 648.0), pages, paper);
        assert!((wrap(200, Paper::Cream).spine - 36.0).abs() < 0.01);
        assert!((wrap(200, Paper::White).size().width - 12.7004 * 72.0).abs() < 0.01);
        assert!(wrap(78, Paper::White).spine_text.is_none());
    }
}
