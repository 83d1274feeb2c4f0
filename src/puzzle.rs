//! A puzzle that has been proved unique and graded.

use serde_json::value::RawValue;

use crate::genres::Clues;
use crate::logic::{Grade, Solution};
use crate::themes::Theme;

/// A puzzle with exactly one solution, and its grade.
pub struct Puzzle {
    pub(crate) clues: Box<dyn Clues>,
    pub(crate) id: u64,
    pub(crate) solution: Solution,
    pub(crate) grade: Grade,
    pub(crate) labels: Labels,
}

/// What comes with a puzzle besides its clues, and passes through unchanged.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    pub title: Option<String>,
    pub author: Option<String>,
    pub meta: Option<Box<RawValue>>,
    pub theme: Theme,
}
