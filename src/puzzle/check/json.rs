//! A report as a line of `check --json` or `explain --json`.

use serde::Serialize;

use super::step::StepObject;
use super::suggestion::{Suggestion, suggest};
use super::{Finding, Report};
use crate::base::Cell;
use crate::puzzle::{Entry, Object, Original, conflict, json_line};
use crate::solve::Solution;

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    object: Object<'a>,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate_of: Option<&'a Original>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_solution: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<Cell>>,
    #[serde(flatten)]
    ambiguity: Option<Ambiguity<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stall: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepObject>>,
}

#[derive(Serialize)]
struct Ambiguity<'a> {
    other_solution: &'a Solution,
    differences: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestion: Option<Suggestion>,
}

impl Report {
    /// The puzzle object with its verdict, as `check --json` prints it.
    pub fn to_json(&self) -> String {
        json_line(&self.line())
    }

    /// The same with its `steps`, as `explain --json` prints it.
    pub fn to_json_with_steps(&self) -> String {
        let explanation = self.puzzle().map(|puzzle| puzzle.clues.explain());
        let steps = explanation.into_iter().flat_map(|explanation| explanation.steps);
        json_line(&Line {
            steps: Some(steps.map(|step| StepObject::new(&step, self.language)).collect()),
            ..self.line()
        })
    }

    fn line(&self) -> Line<'_> {
        fn unsolved(entry: &Entry) -> Object<'_> {
            Object::unsolved(&*entry.clues, entry.clues.fingerprint(), &entry.labels)
        }
        let line = |object, verdict| Line {
            object,
            verdict,
            duplicate_of: self.duplicate_of.as_ref(),
            stated_solution: (self.stated.is_solution_wrong || self.stated.is_theme_wrong)
                .then_some("wrong"),
            conflict: None,
            ambiguity: None,
            stall: None,
            steps: None,
        };
        match &self.finding {
            Finding::Unique(puzzle) => {
                let stall = puzzle.level().is_none().then(|| puzzle.clues.stall());
                Line { stall, ..line(puzzle.object(), "unique") }
            }
            Finding::Multiple(entry, first, second) => {
                let mut object = unsolved(entry);
                object.solution = Some(first);
                let ambiguity = Ambiguity {
                    other_solution: second,
                    differences: first.differences(second),
                    suggestion: suggest(
                        &*entry.clues,
                        first,
                        second,
                        self.stated.solution.is_some(),
                    ),
                };
                Line { ambiguity: Some(ambiguity), ..line(object, "multiple") }
            }
            Finding::None(entry) => Line {
                conflict: Some(conflict::cells(&*entry.clues)),
                ..line(unsolved(entry), "none")
            },
            Finding::Undecided(entry) => line(unsolved(entry), "undecided"),
        }
    }
}
