//! What a finished puzzle says of its word and picture.

use serde::Serialize;

use super::message::MessagePart;
use crate::base::Cell;

/// A puzzle's word, picture and part of a message. Most puzzles have none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Theme {
    #[serde(flatten)]
    pub word: Option<SpeltWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Box<MessagePart>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct SpeltWord {
    /// As the user typed it.
    pub word: String,
    pub spelling: Spelling,
    /// The cells that spell the word, in order; none for [`Spelling::Title`].
    pub cells: Vec<Cell>,
    #[serde(flatten)]
    pub part: Option<Part>,
}

/// Which of a phrase's grids a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Part {
    /// The whole, as the user typed it.
    pub phrase: String,
    /// From 1.
    #[serde(rename = "part")]
    pub number: usize,
    #[serde(rename = "parts")]
    pub of: usize,
}

impl Part {
    pub fn follows(&self, other: &Self) -> bool {
        self.phrase == other.phrase && self.number == other.number + 1
    }

    /// Whether the phrase goes on with a letter straight after the last one of this part's `text`.
    pub fn breaks_a_word(&self, text: &str) -> bool {
        let goes_on = |rest: &str| rest.starts_with(char::is_alphabetic);
        self.number < self.of
            && text.ends_with(char::is_alphabetic)
            && self.phrase.contains(text)
            && self.phrase.split(text).skip(1).all(goes_on)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Spelling {
    Straight,
    Reading,
    Title,
}

impl Spelling {
    /// The name that specs and records use.
    pub fn name(self) -> &'static str {
        ["straight", "reading", "title"][self as usize]
    }
}

impl Theme {
    pub const NONE: Self = Self { word: None, picture: None, message: None };

    pub fn part(&self) -> Option<&Part> {
        self.word.as_ref()?.part.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}
