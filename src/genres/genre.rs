//! What a genre offers the rest of the program: its facts, its reader and its generator.

use std::fmt;

use super::{Clues, OptionSpec, Request, Rules};
use crate::error::Result;
use crate::input::Fields;
use crate::logic::ladder::Technique;
use crate::logic::{Grade, GridSize, Random, Solution};
use crate::strings::Strings;
use crate::themes::Theme;

/// A genre's facts. Spec keys, flags, the schema and `puzzlebook genres` are made from them.
pub(crate) struct GenreInfo {
    /// Its name in specs and records, and its top key in the strings.
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The sizes that can be generated.
    pub sizes: Sizes,
    /// The section keys that only some genres have.
    pub options: &'static [OptionSpec],
    /// The keys of a puzzle object that hold its clues, in any form that is read.
    pub clue_keys: &'static [&'static str],
    /// The `--format` that writes a puzzle on one line, if there is one.
    pub line_format: Option<&'static str>,
    pub takes_words: bool,
    pub takes_pictures: bool,
}

impl GenreInfo {
    /// The name that people read, in English.
    pub fn title(&self) -> &'static str {
        Strings::built_in().get(&format!("{}.name", self.name))
    }

    pub fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|option| option.name == name)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Sizes {
    /// Squares with one of these sides, in rising order.
    Squares(&'static [usize]),
    /// Any width and height from the first to the second.
    Rectangles(usize, usize),
}

impl Sizes {
    pub fn contains(self, size: GridSize) -> bool {
        match self {
            Self::Squares(sides) => size.is_square() && sides.contains(&size.width),
            Self::Rectangles(low, high) => {
                [size.width, size.height].iter().all(|side| (low..=high).contains(side))
            }
        }
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rectangles(low, high) => write!(f, "{low} to {high}, square or not"),
            Self::Squares(sides @ [low, .., high]) if high - low + 1 == sides.len() => {
                write!(f, "{low} to {high}, square")
            }
            Self::Squares(sides) => {
                let sizes = sides.iter().map(|&side| GridSize::square(side).to_string());
                f.write_str(&sizes.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

pub(crate) trait Genre: Sync {
    fn info(&self) -> &'static GenreInfo;

    /// The ladder, easiest first.
    fn techniques(&self) -> Vec<&'static Technique>;

    /// Reads a puzzle object's clues. Its other keys have been checked against `clue_keys`.
    fn read(&self, fields: &Fields<'_>) -> Result<Box<dyn Clues>>;

    /// Reads the genre's one-line form; `None` if `line` does not look like it.
    fn read_line(&self, _line: &str) -> Option<Result<Box<dyn Clues>>> {
        None
    }

    /// Fills in the default size, and refuses at once what can never work, with
    /// [`Error::about`](crate::Error::about) naming the key to blame. A given size is within
    /// `sizes` already. What `request` then holds seeds the puzzle and is its key in the lock.
    fn plan(&self, request: &mut Request) -> Result<Box<dyn Maker>>;

    /// Requests close to one that failed, nearest first, to be tried before other levels.
    fn alternatives(&self, _request: &Request) -> Vec<Request> {
        Vec::new()
    }

    /// The rules that a reader needs for `puzzles`, all of this genre and in one section.
    fn rules(&self, puzzles: &[&dyn Clues], strings: &Strings) -> Rules;
}

/// Generates puzzles for one request.
pub(crate) trait Maker: Send + Sync {
    /// How many attempts to make before giving up: enough that a request that can be met never
    /// fails in practice, and few enough that one that cannot ends within a few seconds.
    fn attempts(&self) -> u32;

    /// One bounded attempt, counted from 0, that depends on nothing but its arguments. The caller
    /// checks the candidate's level, its `featuring` and, with the counter, its uniqueness.
    fn attempt(&self, attempt: u32, random: &mut Random) -> Option<Candidate>;
}

pub(crate) struct Candidate {
    pub clues: Box<dyn Clues>,
    pub solution: Solution,
    /// Exactly what [`Clues::grade`] gives with the full ladder.
    pub grade: Grade,
    pub theme: Theme,
}
