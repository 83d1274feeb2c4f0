//! A puzzle object, as records and the commands write it.

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::{Code, Error, Result};
use crate::genres::Clues;
use crate::genres::themes::Theme;
use crate::input::names;
use crate::solve::{Grade, Solution};

/// What comes with a puzzle besides its clues, and passes through unchanged.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Labels {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meta: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Theme::is_empty")]
    pub theme: Theme,
}

#[derive(Serialize)]
pub(crate) struct Object<'a> {
    genre: &'static str,
    id: String,
    #[serde(flatten)]
    clues: &'a dyn Clues,
    #[serde(flatten)]
    labels: &'a Labels,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<&'a Solution>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<&'a Grade>,
}

impl<'a> Object<'a> {
    pub fn unsolved(clues: &'a dyn Clues, id: u64, labels: &'a Labels) -> Self {
        let genre = clues.genre().name;
        Self { genre, id: id_text(id), clues, labels, solution: None, grade: None }
    }
}

pub(crate) fn id_text(id: u64) -> String {
    format!("{id:016x}")
}

pub(crate) fn read_id(typed: &str) -> Result<u64> {
    let digits = typed.trim().trim_start_matches("0x");
    u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).ok_or_else(|| {
        Error::input(Code::BadValue, format!("{} is not a puzzle's id", names::quoted(typed)))
            .help("an id has 16 hex digits; the book's record has each puzzle's")
    })
}

/// One line of JSON.
pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our objects have text keys, so they always serialise")
}

/// "Algebraic Linesweeper 7×7 “SNOW”".
pub(crate) fn caption(clues: &dyn Clues, labels: &Labels) -> String {
    let title = labels
        .title
        .as_ref()
        .map(|title| format!(" “{}”", title.replace(['\n', '\r'], " ")))
        .unwrap_or_default();
    format!("{} {}{title}", clues.genre().title(), clues.size())
}
