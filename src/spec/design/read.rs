//! How a spec wants its book to look, checked as far as it can be before any puzzle exists.

use super::cover::read_cover;
use super::images::ImageReader;
use super::markdown::MarkdownReader;
use super::paper::describe_page;
use super::printable::{check_title, printable};
use super::template_file::Reader;
use super::{Arrangement, Cover, Geometry, Look, Matter, Product};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Place, Result, limits};
use crate::drawing::Fonts;
use crate::input::{Fields, Node, Resolver, parse_typed_yaml};
use crate::text::{Locale, Strings};

/// The least that margins may leave of a page: in millimetres, and in ems of the body text.
const SMALLEST_TEXT_AREA: (f32, f32) = (50.0, 12.0);
/// What every book prints, whatever its strings say.
const FIGURES: &str = "0123456789";

pub(crate) struct Design {
    pub(crate) look: Look,
    pub(crate) matter: Matter,
    pub(crate) product: Product,
    pub(crate) arrangement: Arrangement,
    pub(crate) cover: Option<Cover>,
    /// Where each key's value stands, for errors that are found later.
    places: Vec<(&'static str, Place)>,
}

impl Design {
    /// Reads [`KEYS`](super::KEYS). Sections go on reading images where this leaves off.
    pub fn read(fields: &Fields<'_>, files: &mut Resolver<'_>) -> Result<(Self, ImageReader)> {
        let product = Product::read(fields)?;
        let mut images = ImageReader::new(product.printer.binds());
        let (template, mut fonts) =
            Reader::new(product.page, product.printer, files).read(fields.get("template"))?;
        let locale = fields.read("language", |node| node.parse(Locale::new))?.unwrap_or_default();
        let strings = fields.read("strings", |node| read_strings(node, locale, &fonts, files))?;
        let cover = fields
            .read("cover", |node| read_cover(node, &mut fonts, &mut images, files))?
            .flatten();
        let is_bound = product.printer.binds() || product.is_booklet || cover.is_some();
        let mut reader = MarkdownReader { fonts: &fonts, images: &mut images, files };
        let matter = Matter::read(fields, &template, is_bound, &mut reader)?;
        let arrangement = Arrangement::default().read(fields)?;
        let place = |&(key, _): &(&'static str, _)| Some((key, fields.get(key)?.place().clone()));
        let places = super::KEYS.iter().filter_map(place).collect();
        let strings = strings.unwrap_or_else(|| Strings::of(locale).clone());
        let design = Self {
            look: Look { template, fonts, strings },
            matter,
            product,
            arrangement,
            cover,
            places,
        };
        design.check_text(FIGURES).map_err(|error| design.placed(error.about("template")))?;
        design.geometry(0).map_err(|error| design.placed(error))?;
        Ok((design, images))
    }

    /// Refuses a section's title or a word that the fonts cannot print.
    pub fn check_text(&self, text: &str) -> Result<()> {
        check_title(text, &self.look.fonts)
    }

    pub fn title(&self) -> Option<&str> {
        self.matter.title.as_deref()
    }

    /// The page and its margins in a book of `pages`.
    pub(crate) fn geometry(&self, pages: usize) -> Result<Geometry> {
        let template = &self.look.template;
        let geometry = Geometry {
            page: self.product.page,
            margins: self.product.printer.margins(template.margins, pages),
        };
        let area = geometry.inside_margins(1);
        let least =
            (SMALLEST_TEXT_AREA.0 * POINTS_PER_MM).max(SMALLEST_TEXT_AREA.1 * template.sizes.body);
        if area.width.min(area.height) < least {
            let page = describe_page(self.product.page);
            return Err(Error::unmet(
                Code::DoesNotFit,
                format!("a {page} page has too little room inside its margins"),
            )
            .about("page")
            .help("use a larger `page`, or a template with narrower margins or smaller type"));
        }
        Ok(geometry)
    }

    /// Points `error` at the key that it is about.
    pub(crate) fn placed(&self, error: Error) -> Error {
        error.locate(|key| self.place_of(key?).or(self.place_of("template")).cloned())
    }

    pub fn place_of(&self, key: &str) -> Option<&Place> {
        self.places.iter().find(|place| place.0 == key).map(|place| &place.1)
    }
}

fn read_strings(
    node: &Node,
    locale: Locale,
    fonts: &Fonts,
    files: &mut Resolver<'_>,
) -> Result<Strings> {
    let source = files.text(node, limits::TEXT_FILE_BYTES)?;
    let file = parse_typed_yaml(&files.in_volume(&source), None, &mut files.warnings)?;
    let strings = Strings::read(locale, &file, &mut files.warnings)?;
    check_values(&file, fonts)?;
    Ok(strings)
}

fn check_values(node: &Node, fonts: &Fonts) -> Result<()> {
    if node.is_map() {
        node.entries()?.iter().try_for_each(|(_, value)| check_values(value, fonts))
    } else {
        printable(node, fonts).map(drop)
    }
}
