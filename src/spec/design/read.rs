//! How a spec wants its book to look, checked as far as it can be before any puzzle exists.

use super::cover::read_cover;
use super::isbn::read_isbn;
use super::paper::{A4, describe_page, page_size};
use super::printable::{check_title, printable};
use super::printer::{Paper, Printer};
use super::template_file::Reader;
use super::{Cover, Geometry, Look, Matter, Solutions};
use crate::base::units::POINTS_PER_MM;
use crate::base::{Code, Error, Place, Result, limits};
use crate::drawing::{Fonts, Size};
use crate::input::{Fields, Node, Resolver, names, parse_typed_yaml};
use crate::text::Strings;

/// The least that margins may leave of a page: in millimetres, and in ems of the body text.
const SMALLEST_TEXT_AREA: (f32, f32) = (50.0, 12.0);
/// What every book prints, whatever its strings say.
const FIGURES: &str = "0123456789";
const TITLE_KEYS: [&str; 4] = ["title", "subtitle", "author", "isbn"];

pub(crate) struct Design {
    pub(crate) look: Look,
    pub(crate) matter: Matter,
    pub(crate) page: Size,
    pub(crate) printer: &'static Printer,
    pub(crate) booklet: bool,
    pub(crate) cover: Option<(Cover, Paper)>,
    /// Where each key's value stands, for errors that are found later.
    places: Vec<(&'static str, Place)>,
}

impl Design {
    /// Reads [`KEYS`](super::KEYS).
    pub fn read(fields: &Fields<'_>, files: &mut Resolver<'_>) -> Result<Self> {
        let printer = fields.read("printer", Printer::read)?.unwrap_or(Printer::home());
        let page = fields.read("page", |node| node.parse(|text| printer.trim(page_size(text)?)))?;
        let page = page.unwrap_or(A4);
        let (template, fonts) = Reader::new(page, printer, files).read(fields.get("template"))?;
        let strings = fields.read("strings", |node| read_strings(node, &fonts, files))?;
        let cover = fields.read("cover", |node| read_cover(node, &fonts, files))?.flatten();
        let booklet = fields.read("booklet", Node::flag)?.unwrap_or(false);
        let mut errors = Vec::new();
        let mut text = |key| {
            let text = fields.read(key, |node| {
                if TITLE_KEYS.contains(&key) {
                    node.parse(|text| check_title(text, &fonts))?;
                }
                printable(node, &fonts)
            });
            text.map_err(|error| errors.push(error)).ok().flatten().filter(|text| !text.is_empty())
        };
        let matter = Matter {
            title: text("title"),
            subtitle: text("subtitle"),
            author: text("author"),
            dedication: text("dedication"),
            copyright: text("copyright"),
            introduction: text("introduction"),
            isbn: text("isbn")
                .zip(fields.get("isbn"))
                .map(|(typed, node)| read_isbn(&typed, node.place(), &mut files.warnings)),
            solutions: fields.read("solutions", read_solutions)?.unwrap_or_default(),
            hints: fields.read("hints", Node::flag)?.unwrap_or(template.hints),
            is_bound: printer.binds() || booklet || cover.is_some(),
        };
        Error::together(errors)?;
        let place = |&(key, _): &(&'static str, _)| Some((key, fields.get(key)?.place().clone()));
        let places = super::KEYS.iter().filter_map(place).collect();
        let strings = strings.unwrap_or_else(|| Strings::built_in().clone());
        let design = Self {
            look: Look { template, fonts, strings },
            matter,
            page,
            printer,
            booklet,
            cover,
            places,
        };
        design.check_text(FIGURES).map_err(|error| design.placed(error.about("template")))?;
        design.geometry(0).map_err(|error| design.placed(error))?;
        Ok(design)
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
        let geometry =
            Geometry { page: self.page, margins: self.printer.margins(template.margins, pages) };
        let area = geometry.inside_margins(1);
        let least =
            (SMALLEST_TEXT_AREA.0 * POINTS_PER_MM).max(SMALLEST_TEXT_AREA.1 * template.sizes.body);
        if area.width.min(area.height) < least {
            let page = describe_page(self.page);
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

fn read_solutions(node: &Node) -> Result<Solutions> {
    match node.flag() {
        Ok(true) => Ok(Solutions::Back),
        Ok(false) => Ok(Solutions::None),
        Err(_) => {
            let index =
                node.parse(|text| names::choose("value", text, &["back", "separate", "none"]))?;
            Ok([Solutions::Back, Solutions::Separate, Solutions::None][index])
        }
    }
}

fn read_strings(node: &Node, fonts: &Fonts, files: &mut Resolver<'_>) -> Result<Strings> {
    let source = files.text(node, limits::TEXT_FILE_BYTES)?;
    let file = parse_typed_yaml(&source, None, &mut files.warnings)?;
    let strings = Strings::read(&file, &mut files.warnings)?;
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
