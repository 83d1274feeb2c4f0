//! One puzzle object, read but not yet checked.

use std::sync::Arc;

use serde_json::value::RawValue;

use super::{Labels, Puzzle};
use crate::base::{Code, GridSize, Place, Result, limits};
use crate::genres::themes::{MessagePart, Part, Spelling, SpeltWord, Theme};
use crate::genres::{self, Clues, Genre};
use crate::input::{Fields, Node};
use crate::solve::{Budget, Level, Proof, Solution};

/// The keys of every genre's objects. Those after `theme` are what our own commands add; they are
/// accepted so that any output can be read again, and only the lock trusts them.
const COMMON_KEYS: &[&str] = &[
    "genre",
    "title",
    "author",
    "meta",
    "theme",
    "id",
    "solution",
    "grade",
    "number",
    "section",
    "page",
    "solution_page",
    "slot",
    "copy",
    "group",
    "verdict",
    "duplicate_of",
    "other_solution",
    "differences",
    "suggestion",
    "stall",
    "steps",
    "stated_solution",
    "conflict",
    "added",
];

/// A puzzle as a file states it, which may have any number of solutions.
#[derive(Clone)]
pub struct Entry {
    pub(crate) clues: Arc<dyn Clues>,
    pub(crate) labels: Labels,
    /// The setter's solution, or why it could not be read. Nothing relies on it unchecked.
    pub(crate) stated: Option<Result<Solution>>,
    pub(crate) place: Place,
    pub(crate) duplicate_of: Option<Original>,
    /// Where another can be found, if this one is not wanted.
    pub(crate) picked_from: Option<Arc<Collection>>,
}

/// Puzzles of which only some are wanted.
pub(crate) struct Collection {
    pub entries: Vec<Entry>,
    /// Without one, all of the levels are.
    pub count: Option<usize>,
    /// If there are none, any level will do.
    pub levels: Vec<Level>,
    /// Whether the puzzles must take the levels in turn.
    pub is_cycle: bool,
}

/// The first of several puzzles that are the same.
#[derive(Clone, serde::Serialize)]
pub(crate) struct Original {
    pub file: String,
    /// Its position in that file, from 1.
    pub number: usize,
}

impl Entry {
    /// The genre's name, as specs write it.
    pub fn genre(&self) -> &'static str {
        self.clues.genre().name
    }

    pub(crate) fn bare(clues: Box<dyn Clues>, place: &Place) -> Self {
        let (clues, place) = (clues.into(), place.clone());
        Self {
            clues,
            labels: Labels::default(),
            stated: None,
            place,
            duplicate_of: None,
            picked_from: None,
        }
    }

    /// The puzzle with its grade, if it is shown to be unique.
    pub(crate) fn graded(&self) -> Option<Puzzle> {
        let Proof::Unique(solution) = self.clues.prove(&mut Budget::THOROUGH.clone()) else {
            return None;
        };
        Some(Puzzle::new(self.clues.clone(), solution, None, self.labels.clone()))
    }

    /// `unnamed` is the genre of an object that names none.
    pub(crate) fn read(fields: &Fields<'_>, unnamed: Option<&'static dyn Genre>) -> Result<Self> {
        let genre = match fields.get("genre") {
            Some(name) => name.parse(genres::named)?,
            None => unnamed
                .filter(|_| fields.key("sections").is_none())
                .ok_or_else(|| missing_genre(fields))?,
        };
        fields.allow(&[genre.info().clue_keys, COMMON_KEYS].concat())?;
        let place = fields.node().place().clone();
        let clues = genre.read(fields).map_err(|error| error.at(&place))?;
        let meta = fields.get("meta").and_then(|meta| RawValue::from_string(meta.to_json()).ok());
        let labels = Labels {
            title: fields.text("title")?,
            author: fields.text("author")?,
            meta,
            theme: fields.read("theme", |node| read_theme(node, clues.size()))?.unwrap_or_default(),
        };
        let stated = genre.read_solution(&*clues, fields);
        Ok(Self { labels, stated, ..Self::bare(clues, &place) })
    }
}

fn missing_genre(fields: &Fields<'_>) -> crate::base::Error {
    if fields.key("sections").is_some() {
        return (fields.node().error(Code::NotAPuzzle, "this is a book's spec, not a puzzle file"))
            .help("build it first, and use its record, NAME.puzzles.json");
    }
    let clue_keys = genres::all().flat_map(|genre| genre.info().clue_keys);
    let known: Vec<&str> = clue_keys.chain(COMMON_KEYS).copied().collect();
    fields.allow(&known).err().unwrap_or_else(|| {
        let help = format!("add `genre:` with one of: {}", genres::names().join(", "));
        fields.node().error(Code::MissingKey, "this puzzle has no `genre`").help(help)
    })
}

fn read_theme(node: &Node, size: GridSize) -> Result<Theme> {
    let fields = node.fields()?;
    fields
        .allow(&["word", "spelling", "cells", "phrase", "part", "parts", "picture", "message"])?;
    let spelling = fields.read("spelling", |node| {
        let index = node.choice("spelling", &["straight", "reading", "title"])?;
        Ok([Spelling::Straight, Spelling::Reading, Spelling::Title][index])
    })?;
    let cells = fields.list("cells");
    let cells = cells.iter().map(|cell| cell.cell(size)).collect::<Result<_>>()?;
    let spelling = spelling.unwrap_or(Spelling::Title);
    let count = |key| fields.read(key, |node| node.number(1..=limits::GRIDS_FOR_A_PHRASE as u64));
    let (number, of) =
        (count("part")?.unwrap_or(1) as usize, count("parts")?.unwrap_or(1) as usize);
    let part = fields.text("phrase")?.map(|phrase| Part { phrase, number, of: of.max(number) });
    let word = fields.text("word")?.map(|word| SpeltWord { word, spelling, cells, part });
    let message = fields.read("message", |node| MessagePart::read(node, size).map(Box::new))?;
    Ok(Theme { word, picture: fields.text("picture")?, message })
}
