//! A puzzle's solve, one deduction at a time: in words, as data and as a picture.

use std::fmt;

use super::export::svg;
use crate::base::Result;
use crate::genres::{Diagram, View};
use crate::layout::drawing;
use crate::puzzle::check::StepObject;
use crate::puzzle::{Puzzle, json_line};
use crate::solve::{self, Level};
use crate::text::{Locale, Strings};

/// One deduction of a solve.
pub struct Step {
    puzzle: Puzzle,
    step: solve::Step,
    language: Locale,
}

impl Puzzle {
    /// The deductions that solve it, in order. For a puzzle that needs guessing, they end where
    /// the guessing starts.
    pub fn steps(&self) -> Vec<Step> {
        let steps = self.clues.explain().steps.into_iter();
        steps.map(|step| Step { puzzle: self.clone(), step, language: Locale::default() }).collect()
    }
}

impl Step {
    /// The same step, with its text and caption in `language`.
    #[must_use]
    pub fn in_language(self, language: Locale) -> Self {
        Self { language, ..self }
    }

    /// The technique's name, as specs and records write it.
    pub fn technique(&self) -> &'static str {
        self.step.technique.name
    }

    /// The level of the technique.
    pub fn level(&self) -> Level {
        self.step.technique.level
    }

    /// The deduction in words.
    pub fn text(&self) -> String {
        self.step.words(Strings::of(self.language)).text
    }

    /// The short sentence that stands beside [its diagram](Self::to_svg), and speaks of what is
    /// marked there.
    pub fn caption(&self) -> String {
        self.step.caption(Strings::of(self.language))
    }

    /// A diagram as an SVG image, `width_mm` wide: the position before the step, with the marks
    /// that its [caption](Self::caption) speaks of, what it finds, and the numbers of the rows and
    /// columns.
    pub fn to_svg(&self, width_mm: f32) -> Result<String> {
        let diagram = Diagram::folded(&*self.puzzle.clues, std::slice::from_ref(&self.step));
        let diagram = diagram.with_coordinates();
        let view = View { solution: None, theme: &self.puzzle.labels.theme };
        svg(&self.puzzle, &|look, width| drawing(look, &diagram, view, width), width_mm)
    }

    /// The step's object in `explain --json`, as one line of JSON.
    pub fn to_json(&self) -> String {
        json_line(&StepObject::new(&self.step, self.language))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::{Level, check};

    const PUZZLE: &str = "genre: calcudoku\nrows: [aa, ab]\nclues: {a: 4x, b: 1}";

    #[test]
    fn a_step_is_the_same_in_words_as_data_and_in_the_report() {
        let report = &check(PUZZLE).unwrap()[0];
        let puzzle = report.puzzle().unwrap();
        let steps = puzzle.steps();
        assert_eq!(steps.iter().map(|step| step.text()).collect::<Vec<_>>(), puzzle.explain());
        assert_eq!((steps[0].technique(), steps[0].level()), ("single-cell", Level::Beginner));

        let parsed = |json: String| serde_json::from_str::<Value>(&json).unwrap();
        let objects: Vec<Value> = steps.iter().map(|step| parsed(step.to_json())).collect();
        assert_eq!(parsed(report.to_json_with_steps())["steps"], json!(objects));
        assert_eq!(objects[0]["uses"], json!([[1, 1]]));
        let finds = json!([{"cell": [1, 1], "is": 1}, {"cell": [0, 1], "not": 1}, {"cell": [1, 0], "not": 1}]);
        assert_eq!(objects[0]["finds"], finds);
    }

    #[test]
    fn each_step_has_its_own_picture_of_a_sensible_width() {
        let steps = check(PUZZLE).unwrap()[0].puzzle().unwrap().steps();
        let [first, second] = [0, 1].map(|index| steps[index].to_svg(60.0).unwrap());
        assert!(first.contains("width=\"60mm\"") && first != second, "{first}");
        assert!([0.0, f32::NAN, 1e9].iter().all(|&width| steps[0].to_svg(width).is_err()));
    }
}
