//! A puzzle's three hints, made from its solving trace.

use std::sync::Arc;

use super::solve::Solve;
use crate::layout::figure::Figure;
use crate::puzzle::Puzzle;
use crate::solve::ladder::Technique;
use crate::spec::design::Look;
use crate::text::{say, sentence};

pub(crate) struct Hints {
    pub texts: [String; 2],
    /// The one that the second hint names.
    pub technique: Option<&'static Technique>,
    /// The third.
    pub step: Arc<Figure>,
}

impl Hints {
    pub fn of(puzzle: &Puzzle, look: &Look) -> Self {
        let (mut explanation, strings) = (puzzle.clues.explain(), &look.strings);
        let Some(crux) = explanation.crux() else {
            let text = say!(strings, "book.hints.none");
            let step = Figure::of_steps(look, &puzzle.clues, &Arc::default(), 0..0, text.clone());
            return Self { texts: [text.clone(), text], technique: None, step };
        };
        let start = sentence!(
            strings,
            "book.hints.start.text",
            place = explanation.steps[0].words(strings).place
        );
        let step = explanation.steps.swap_remove(crux);
        let (technique, place) = (step.technique, step.words(strings).place);
        let name = strings.technique(puzzle.clues.genre().name, technique.name, "name");
        let remark =
            explanation.grade.level.is_none().then(|| say!(strings, "book.hints.then_guess"));
        Self {
            texts: [
                start,
                sentence!(strings, "book.hints.technique.text", technique = name, place),
            ],
            technique: Some(technique),
            step: Solve::of_steps(look, &puzzle.clues, vec![step]).step(0, remark),
        }
    }
}
