//! A puzzle that is fit to print.

use std::sync::Arc;

use super::object::{Labels, Object, caption, id_text, json_line};
use crate::genres::Clues;
use crate::solve::ladder::Reach;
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

impl Puzzle {
    /// Clues whose only solution is proved. They are graded here, unless their grade is `known`.
    pub(crate) fn new(
        clues: Arc<dyn Clues>,
        solution: Solution,
        known: Option<Grade>,
        labels: Labels,
    ) -> Self {
        let grade = known.unwrap_or_else(|| clues.grade(Reach::FULL));
        Self { id: clues.fingerprint(), clues, solution, grade, labels }
    }

    /// The genre's name, as specs write it.
    pub fn genre(&self) -> &'static str {
        self.clues.genre().name
    }

    /// The genre's name, as readers see it in English.
    pub fn genre_title(&self) -> &'static str {
        self.clues.genre().title()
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

    pub(crate) fn caption(&self) -> String {
        caption(&*self.clues, &self.labels)
    }

    pub(crate) fn object(&self) -> Object<'_> {
        let mut object = Object::unsolved(&*self.clues, self.id, &self.labels);
        (object.solution, object.grade) = (Some(&self.solution), Some(&self.grade));
        object
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.to_json())
    }
}
