//! The sections of each copy: the spec's, with a pupil's name and level in them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::design::{Design, ImageReader};
use super::recipients::{self, Recipient};
use super::section::Section;
use crate::base::{Code, Diagnostic, Error, Result, limits};
use crate::input::names::same;
use crate::input::{Fields, Node, Resolver};

/// The book keys in which `{name}` is filled in.
const PERSONAL_KEYS: [&str; 5] = ["title", "subtitle", "dedication", "introduction", "sections"];

/// One copy of a class set; or a whole book, which is for no one in particular.
#[derive(Clone)]
pub(crate) struct Edition {
    pub recipient: Option<Recipient>,
    pub sections: Arc<[Section]>,
}

impl Edition {
    pub fn count(&self) -> usize {
        self.sections.iter().map(Section::count).sum()
    }

    /// Says which copy `error` is about.
    pub fn blame(&self, error: Error) -> Error {
        match &self.recipient {
            Some(recipient) => error.within(&recipient.context()),
            None => error,
        }
    }
}

pub(super) struct EditionReader<'a, 'f> {
    pub files: &'a mut Resolver<'f>,
    pub images: &'a mut ImageReader,
    pub design: &'a Design,
}

impl EditionReader<'_, '_> {
    /// At least one.
    pub fn read(&mut self, book: &Fields<'_>) -> Result<Vec<Edition>> {
        let list = book.require("sections")?;
        self.files.warnings.extend(unfilled_names(book)?);
        let Some(copies) = book.get("copies") else {
            let sections = self.sections(list, None, &mut HashMap::new())?;
            return Ok(vec![Edition { recipient: None, sections }]);
        };
        let printer = self.design.product.printer;
        if printer.binds() {
            let message = format!("{} would bind all the `copies` as one book", printer.label);
            let remedy = "remove `printer`; or for several books, use `volumes`";
            return Err(copies.error(Code::Contradiction, message).help(remedy));
        }
        let (is_personal, mut common) = (list.find_name().is_some(), HashMap::new());
        let (mut editions, mut known, mut total) = (Vec::new(), HashMap::new(), 0);
        for recipient in recipients::read(copies, self.files, self.design)? {
            let level = recipient.difficulty.as_ref().map(Node::to_json);
            let kind = (is_personal.then(|| recipient.name.clone()), level);
            if !known.contains_key(&kind) {
                known.insert(kind.clone(), self.sections(list, Some(&recipient), &mut common)?);
            }
            let edition =
                Edition { recipient: Some(recipient), sections: Arc::clone(&known[&kind]) };
            total += edition.count();
            if total > limits::PUZZLES_IN_A_BOOK {
                return Err(
                    too_many(copies, "these copies take").help("lower `count`, or split the list")
                );
            }
            editions.push(edition);
        }
        let mut seen = HashSet::new();
        self.files.warnings.retain(|warning| seen.insert(warning.to_string()));
        Ok(editions)
    }

    /// `common` keeps, by their positions, the sections that are the same in several copies.
    fn sections(
        &mut self,
        list: &Node,
        recipient: Option<&Recipient>,
        common: &mut HashMap<usize, Vec<Section>>,
    ) -> Result<Arc<[Section]>> {
        let (mut sections, mut errors, mut total) = (Vec::new(), Vec::new(), 0);
        for (index, node) in list.list().iter().enumerate() {
            let mut read = |node: &Node| Section::read(node, self.files, self.images, self.design);
            let read = match recipient.and_then(|it| Some((it, personal(node, it).transpose()?))) {
                Some((recipient, own)) => own
                    .and_then(|own| read(&own))
                    .map_err(|error| error.within(&recipient.context())),
                None if recipient.is_none() => read(node),
                None => match common.get(&index) {
                    Some(known) => Ok(known.clone()),
                    None => read(node).inspect(|read| drop(common.insert(index, read.clone()))),
                },
            };
            match read {
                Ok(read) => {
                    total += read.iter().map(Section::count).sum::<usize>();
                    sections.extend(read);
                }
                Err(error) => errors.push(error),
            }
            if total > limits::PUZZLES_IN_A_BOOK {
                return Err(too_many(node, "this section takes")
                    .help("lower `count`, and make several books with `volumes`"));
            }
        }
        Error::together(errors)?;
        if sections.is_empty() {
            return Err(list
                .error(Code::EmptyList, "the book has no sections")
                .help("add one, such as `- genre: calcudoku`"));
        }
        // Each volume goes on from the day after the last one's.
        let days: usize =
            sections.iter().filter(|it| it.first_date.is_some()).map(Section::count).sum();
        for section in &mut sections {
            section.first_date = section.date(days * (self.files.volume.unwrap_or(1) - 1));
        }
        Ok(sections.into())
    }
}

fn too_many(node: &Node, cause: &str) -> Error {
    let limit = limits::PUZZLES_IN_A_BOOK;
    node.error(Code::OverLimit, format!("{cause} the book over the limit of {limit} puzzles"))
}

/// A section as it is for `recipient`, if that is not how it was typed.
fn personal(section: &Node, recipient: &Recipient) -> Result<Option<Node>> {
    let fields = section.fields()?;
    let word = fields.get("words").and_then(Node::find_name);
    if let Some(word) = word.filter(|_| recipient.number.is_some()) {
        return Err(word.error(Code::NoName, "numbered copies have no names to spell"));
    }
    let difficulty = recipient.difficulty.as_ref().filter(|_| fields.get("from").is_none());
    let named = section.find_name().map(|_| section.with_name(&recipient.name));
    let Some(difficulty) = difficulty else { return Ok(named) };
    let mut entries = named.as_ref().unwrap_or(section).entries()?.to_vec();
    entries.retain(|(key, _)| !key.text().is_ok_and(|key| same(key, "difficulty")));
    entries.push((Node::scalar("difficulty", difficulty.place().clone()), difficulty.clone()));
    Node::map(entries, section.place().clone()).map(Some)
}

/// A warning for each key in which `{name}` would be printed as it stands.
fn unfilled_names(book: &Fields<'_>) -> Result<Vec<Diagnostic>> {
    let warning = |(key, value): &(Node, Node)| {
        let warning = Diagnostic::warning(Code::NoName, "`{name}` is not filled in here");
        let warning = warning.at(value.find_name()?.place());
        let is_personal =
            PERSONAL_KEYS.iter().any(|name| key.text().is_ok_and(|key| same(key, name)));
        match book.get("copies") {
            None => Some(warning),
            Some(_) if is_personal => None,
            Some(_) => {
                Some(warning.with_help(format!("it works in: {}", PERSONAL_KEYS.join(", "))))
            }
        }
    };
    Ok(book.node().entries()?.iter().filter_map(warning).collect())
}
