//! A genre's facts, as data.

use std::fmt;

use super::OptionSpec;
use crate::base::GridSize;
use crate::text::Strings;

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
        Strings::built_in().genre_name(self.name)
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
