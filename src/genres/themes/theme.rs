//! What a finished puzzle says of its word and picture.

use serde::Serialize;

use crate::base::Cell;

/// A puzzle's word and picture. Most puzzles have neither.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Theme {
    #[serde(flatten)]
    pub word: Option<SpeltWord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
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
    pub fn is_empty(&self) -> bool {
        self.word.is_none() && self.picture.is_none()
    }
}
