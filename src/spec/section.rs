//! One section of a book: puzzles to generate, or a setter's own.

use super::given::read_given;
use super::{Recipe, keys};
use crate::base::{Code, Error, Place, Result, limits};
use crate::input::{Node, Resolver};
use crate::puzzle::Entry;
use crate::spec::design::Design;

pub(super) const PER_PAGE: [u64; 6] = [1, 2, 4, 6, 9, 12];

pub(crate) struct Section {
    pub title: Option<String>,
    pub per_page: Option<usize>,
    pub order: Order,
    pub content: Content,
    pub place: Place,
}

pub(crate) enum Content {
    Generated(Box<Recipe>),
    Given(Vec<Entry>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Difficulty,
    Given,
}

impl Order {
    pub const NAMES: [&str; 2] = ["difficulty", "given"];

    pub fn read(node: &Node) -> Result<Self> {
        Ok([Self::Difficulty, Self::Given][node.choice("order", &Self::NAMES)?])
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Section {
    pub fn read(node: &Node, files: &mut Resolver<'_>, design: &Design) -> Result<Self> {
        let fields = node.fields()?;
        keys::check_section(&fields)?;
        let title = fields.read("title", |node| {
            node.parse(|title| design.check_text(title).map(|()| title.trim().to_owned()))
        })?;
        let content = match fields.get("from") {
            Some(from) => Content::Given(read_given(from, &fields, files)?),
            None => {
                let language = design.look.strings.language();
                let recipe = Recipe::read(&fields, files, limits::PUZZLES_IN_A_BOOK, language)?;
                let unprintable = recipe.words.iter().filter_map(|(word, place)| {
                    design.check_text(&word.text).err().map(|error| error.at(place))
                });
                Error::together(unprintable)?;
                Content::Generated(Box::new(recipe))
            }
        };
        let usual_order = match &content {
            Content::Generated(recipe) if recipe.theme_count() == 0 => Order::Difficulty,
            _ => Order::Given,
        };
        Ok(Self {
            title,
            per_page: fields.read("per_page", read_per_page)?,
            order: fields.read("order", Order::read)?.unwrap_or(usual_order),
            content,
            place: node.place().clone(),
        })
    }

    /// How messages name the section at `index`.
    pub fn name(&self, index: usize) -> String {
        match &self.title {
            Some(title) => format!("section {} (“{title}”)", index + 1),
            None => format!("section {}", index + 1),
        }
    }

    pub fn count(&self) -> usize {
        match &self.content {
            Content::Generated(recipe) => recipe.count,
            Content::Given(entries) => entries.len(),
        }
    }
}

fn read_per_page(node: &Node) -> Result<usize> {
    let count = node.number(1..=12).ok().filter(|count| PER_PAGE.contains(count));
    count.map(|count| count as usize).ok_or_else(|| {
        node.error(Code::BadValue, "that many puzzles do not divide a page")
            .help("use `per_page` 1, 2, 4, 6, 9 or 12")
    })
}
