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

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }
}
