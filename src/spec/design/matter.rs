//! What a book says besides its puzzles.

use super::isbn::read_isbn;
use super::markdown::MarkdownReader;
use super::parts::{BuiltIn, PartSpec, read_parts};
use super::printable::{check_title, printable};
use super::template::Template;
use crate::base::{Code, Diagnostic, Error, Result};
use crate::input::placeholder::with_name;
use crate::input::{Fields, Node};

const TITLE_KEYS: [&str; 4] = ["title", "subtitle", "author", "isbn"];
pub(super) const SOLUTIONS: [&str; 4] = ["back", "separate", "none", "worked"];

/// The author's own words, and the parts that the book is to have.
#[derive(Clone, Default)]
pub(crate) struct Matter {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub dedication: Option<String>,
    pub copyright: Option<String>,
    pub introduction: Option<String>,
    pub isbn: Option<String>,
    pub solutions: Solutions,
    /// Whether each solution comes with its key steps.
    pub is_worked: bool,
    pub hints: bool,
    /// The parts before the puzzles and after them, where the spec lists them.
    pub front: Option<Vec<PartSpec>>,
    pub back: Option<Vec<PartSpec>>,
    /// Whether the pages will be bound or folded, and so face one another.
    pub is_bound: bool,
    /// Its number in a series.
    pub volume: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Solutions {
    #[default]
    Back,
    Separate,
    None,
}

impl Matter {
    pub(super) fn read(
        fields: &Fields<'_>,
        template: &Template,
        is_bound: bool,
        reader: &mut MarkdownReader<'_, '_>,
    ) -> Result<Self> {
        let (mut errors, fonts) = (Vec::new(), reader.fonts);
        let mut text = |key| {
            let text = fields.read(key, |node| {
                if TITLE_KEYS.contains(&key) {
                    node.parse(|text| check_title(text, fonts))?;
                }
                printable(node, fonts)
            });
            text.map_err(|error| errors.push(error)).ok().flatten().filter(|text| !text.is_empty())
        };
        let solutions = fields.read("solutions", read_solutions)?.unwrap_or(0);
        let isbn = text("isbn").zip(fields.get("isbn"));
        let mut matter = Self {
            title: text("title"),
            subtitle: text("subtitle"),
            author: text("author"),
            dedication: text("dedication"),
            copyright: text("copyright"),
            introduction: text("introduction"),
            isbn: isbn
                .map(|(typed, node)| read_isbn(&typed, node.place(), &mut reader.files.warnings)),
            solutions: [Solutions::Back, Solutions::Separate, Solutions::None, Solutions::Back]
                [solutions],
            is_worked: SOLUTIONS[solutions] == "worked",
            hints: fields.read("hints", Node::flag)?.unwrap_or(template.hints),
            is_bound,
            volume: reader.files.volume,
            ..Self::default()
        };
        Error::together(errors)?;
        let mut listed = Vec::new();
        matter.front = fields.read("front", |list| read_parts(list, reader, &mut listed))?;
        let in_front = listed.len();
        matter.back = fields.read("back", |list| read_parts(list, reader, &mut listed))?;
        for (position, &(part, node)) in listed.iter().enumerate() {
            matter
                .admit(part, position < in_front, fields)
                .map_err(|error| error.at(node.place()))?;
        }
        reader.files.warnings.extend(matter.drop_unlisted(fields));
        Ok(matter)
    }

    /// As it stands in the copy of a class set for `name`. Its solutions go to the answer key,
    /// unless `back` lists them.
    pub fn for_copy(&self, name: &str) -> Self {
        let mut own = self.clone();
        let texts = [&mut own.title, &mut own.subtitle, &mut own.dedication, &mut own.introduction];
        texts.into_iter().flatten().for_each(|text| *text = with_name(text, name));
        if !self.lists(BuiltIn::Solutions) {
            own.solutions = Solutions::None;
        }
        own
    }

    /// Whether it is a book, however few its puzzles are.
    pub fn has_front(&self) -> bool {
        self.is_bound || self.dedication.is_some() || self.isbn.is_some() || self.front.is_some()
    }

    /// Whether `front` or `back` names `part`.
    pub fn lists(&self, part: BuiltIn) -> bool {
        let mut parts = self.front.iter().chain(&self.back).flatten();
        parts.any(|listed| matches!(listed, PartSpec::BuiltIn(listed) if *listed == part))
    }

    /// Refuses a listed part that other keys leave nothing to print.
    fn admit(&mut self, part: BuiltIn, is_in_front: bool, fields: &Fields<'_>) -> Result<()> {
        let name = part.name();
        let (fault, remedy) = match part {
            BuiltIn::Hints | BuiltIn::Solutions if is_in_front => {
                ("would stand before the puzzles".to_owned(), "list it under `back`".to_owned())
            }
            BuiltIn::Hints if self.hints || fields.get("hints").is_none() => {
                self.hints = true;
                return Ok(());
            }
            BuiltIn::Solutions if self.solutions == Solutions::Back => return Ok(()),
            BuiltIn::Hints | BuiltIn::Solutions => {
                (format!("is turned off by the key `{name}`"), "remove one of the two".to_owned())
            }
            BuiltIn::Dedication | BuiltIn::Introduction if fields.get(name).is_none() => (
                "has no text".to_owned(),
                format!("add `{name}:` and its text, or remove the part"),
            ),
            _ => return Ok(()),
        };
        Err(Error::input(Code::Contradiction, format!("the part `{name}` {fault}")).help(remedy))
    }

    /// A list is the whole of its end of the book. What it leaves out is not printed.
    fn drop_unlisted(&mut self, fields: &Fields<'_>) -> Vec<Diagnostic> {
        let wanted = [
            ("front", BuiltIn::Copyright, self.copyright.is_some() || self.isbn.is_some()),
            ("front", BuiltIn::Dedication, self.dedication.is_some()),
            ("front", BuiltIn::Introduction, self.introduction.is_some()),
            ("back", BuiltIn::Hints, self.hints),
            ("back", BuiltIn::Solutions, self.solutions == Solutions::Back),
        ];
        let mut warnings = Vec::new();
        for (end, part, is_wanted) in wanted {
            let Some(list) = fields.get(end).filter(|_| is_wanted && !self.lists(part)) else {
                continue;
            };
            let name = part.name();
            let warning = Diagnostic::warning(
                Code::PartLeftOut,
                format!("`{end}` does not list `{name}`, so that part is left out"),
            );
            let or_else = if end == "back" {
                format!("say `{name}: false`")
            } else {
                "remove its text".to_owned()
            };
            warnings.push(
                warning.with_help(format!("add it to the list, or {or_else}")).at(list.place()),
            );
            match part {
                BuiltIn::Hints => self.hints = false,
                BuiltIn::Solutions => self.solutions = Solutions::None,
                _ => {}
            }
        }
        warnings
    }
}

/// A position in [`SOLUTIONS`].
fn read_solutions(node: &Node) -> Result<usize> {
    match node.flag() {
        Ok(is_wanted) => Ok(if is_wanted { 0 } else { 2 }),
        Err(_) => node.choice("value", &SOLUTIONS),
    }
}
