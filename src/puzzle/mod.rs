//! Puzzles as the program passes them around, writes them and reads them.

pub(crate) mod check;
mod entry;
pub(crate) mod file;

use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

pub(crate) use entry::Entry;

use crate::genres::Clues;
use crate::genres::themes::Theme;
use crate::solve::{Grade, Level, Solution};

/// A puzzle with exactly one solution, and its grade.
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) clues: Arc<dyn Clues>,
    pub(crate) id: u64,
    pub(crate) solution: Solution,
    pub(crate) grade: Grade,
    pub(crate) labels: Labels,
}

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

/// A puzzle object, as records and the commands write it.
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
    grade: Option<&'a Grade>,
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

/// One line of JSON.
pub(crate) fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our objects have text keys, so they always serialise")
}

impl Puzzle {
    /// The genre's name, as specs write it.
    pub fn genre(&self) -> &'static str {
        self.clues.genre().name
    }

    /// The fingerprint of the clues, in hex. Turning or reflecting a puzzle does not change it.
    pub fn id(&self) -> String {
        id_text(self.id)
    }

    /// The puzzle's title, such as the word that it spells.
    pub fn title(&self) -> Option<&str> {
        self.labels.title.as_deref()
    }

    /// The level, or `None` for a setter's puzzle that needs guessing.
    pub fn level(&self) -> Option<Level> {
        self.grade.level
    }

    /// An estimate of the effort of solving it. Scores compare within a genre.
    pub fn score(&self) -> f64 {
        self.grade.score.points()
    }

    /// The puzzle object, with its solution and grade, as one line of JSON.
    pub fn to_json(&self) -> String {
        json_line(&self.object())
    }

    /// The steps that solve it, each in a sentence.
    pub fn explain(&self) -> Vec<String> {
        let explanation = self.clues.explain();
        explanation
            .steps
            .into_iter()
            .map(|step| step.words(crate::text::Strings::built_in()).text)
            .collect()
    }

    pub(crate) fn object(&self) -> Object<'_> {
        let unsolved = Object::unsolved(&*self.clues, self.id, &self.labels);
        Object { solution: Some(&self.solution), grade: Some(&self.grade), ..unsolved }
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.to_json())
    }
}
