//! One section of a book: puzzles to generate, or a setter's own.

use std::sync::Arc;

use jiff::civil::Date;

use super::design::{Arrangement, Design, ImageReader, MarkdownReader, Prose, read_count};
use super::given::read_given;
use super::{Recipe, date, keys};
use crate::base::{Code, Error, Place, Result, limits};
use crate::genres;
use crate::genres::message::{Carried, Message};
use crate::input::{Fields, Node, Resolver};
use crate::puzzle::Entry;
use crate::solve::Level;
use crate::solve::ladder::Technique;

pub(super) const PER_PAGE: [u64; 6] = [1, 2, 4, 6, 9, 12];

#[derive(Clone)]
pub(crate) struct Section {
    pub title: Option<String>,
    pub intro: Option<Arc<Prose>>,
    pub per_page: Option<usize>,
    pub arrangement: Arrangement,
    pub first_date: Option<Date>,
    /// The technique that it opens with a lesson on.
    pub lesson: Option<&'static Technique>,
    /// For one lesson of a course, the title of the whole.
    pub course_title: Option<String>,
    pub message: Carried,
    pub order: Order,
    pub content: Content,
    pub place: Place,
}

#[derive(Clone)]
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
    /// One section; or for a course, one for each of its lessons.
    pub fn read(
        node: &Node,
        files: &mut Resolver<'_>,
        images: &mut ImageReader,
        design: &Design,
    ) -> Result<Vec<Self>> {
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
            Content::Generated(recipe) if recipe.theme_count() == 0 && !recipe.is_cycle => {
                Order::Difficulty
            }
            _ => Order::Given,
        };
        let mut reader = MarkdownReader { fonts: &design.look.fonts, images, files };
        let mut section = Self {
            title,
            intro: fields.read("intro", |node| reader.read(node).map(Arc::new))?,
            per_page: fields.read("per_page", |node| read_count(node, "per_page", &PER_PAGE))?,
            arrangement: design.arrangement.read(&fields)?,
            first_date: fields.read("first_date", |node| node.parse(date::read))?,
            lesson: None,
            course_title: None,
            message: fields.read("message", |node| read_message(node, design))?,
            order: fields.read("order", Order::read)?.unwrap_or(usual_order),
            content,
            place: node.place().clone(),
        };
        let is_set = |key| fields.read(key, Node::flag).map(|flag| flag.unwrap_or(false));
        if is_set("course")? {
            return section.into_course(&fields, design);
        } else if is_set("lesson")? {
            section.lesson = Some(section.featured().ok_or_else(|| {
                let error = Error::input(Code::MissingKey, "a `lesson` needs a technique to teach");
                error
                    .help("add `featuring`; `puzzlebook genres` lists the techniques")
                    .at(&section.place)
            })?);
        }
        Ok(vec![section])
    }

    fn featured(&self) -> Option<&'static Technique> {
        let Content::Generated(recipe) = &self.content else { return None };
        let mut techniques = genres::of(recipe.base.genre).techniques().into_iter();
        techniques.find(|technique| recipe.base.featuring == Some(technique.name))
    }

    fn into_course(self, fields: &Fields<'_>, design: &Design) -> Result<Vec<Self>> {
        let refusal = |cause: &str, remedy: &str| {
            Err(fields
                .require("course")?
                .error(Code::Contradiction, format!("a `course` {cause}"))
                .help(remedy))
        };
        let recipe = match &self.content {
            Content::Generated(recipe) if recipe.base.featuring.is_none() => recipe,
            Content::Generated(_) => {
                return refusal(
                    "chooses its own techniques",
                    "remove `featuring`, or use `lesson: true`",
                );
            }
            Content::Given(_) => {
                return refusal("makes its own puzzles", "use `genre` in place of `from`");
            }
        };
        let levels = if recipe.is_level_open { &Level::ALL[..] } else { &recipe.levels };
        let (genre, strings) = (recipe.base.genre, &design.look.strings);
        let techniques =
            genres::of(genre).main_techniques().into_iter().filter(|it| levels.contains(&it.level));
        let lesson = |(index, technique): (usize, &'static Technique)| Self {
            title: Some(strings.technique(genre.name, technique.name, "name").to_owned()),
            intro: self.intro.clone().filter(|_| index == 0),
            first_date: self.first_date.map(|first| days_after(first, index * recipe.count)),
            lesson: Some(technique),
            course_title: self.title.clone(),
            message: self.message.clone(),
            content: Content::Generated(Box::new(recipe.featuring(technique))),
            place: self.place.clone(),
            ..self
        };
        let lessons: Vec<Self> = techniques.enumerate().map(lesson).collect();
        if lessons.is_empty() {
            refusal("has no technique to teach at these levels", "widen `difficulty`")
        } else {
            Ok(lessons)
        }
    }

    /// The day of its puzzle at `position`, if it has dates.
    pub fn date(&self, position: usize) -> Option<Date> {
        Some(days_after(self.first_date?, position))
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

fn read_message(node: &Node, design: &Design) -> Result<Arc<(Message, Place)>> {
    let message = node.parse(|typed| {
        let message = Message::new(typed, design.look.strings.language())?;
        design.check_text(&message.text)?;
        design.check_text(&String::from_iter(&message.letters)).map(|()| message)
    })?;
    Ok(Arc::new((message, node.place().clone())))
}

fn days_after(date: Date, days: usize) -> Date {
    date.saturating_add(jiff::SignedDuration::from_hours(24 * days as i64))
}
