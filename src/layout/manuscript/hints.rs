//! A puzzle's three hints, made from its solving trace.

use crate::puzzle::Puzzle;
use crate::solve::ladder::Technique;
use crate::text::{Strings, say, sentence};

pub(crate) struct Hints {
    pub texts: [String; 3],
    /// The one that the second hint names.
    pub technique: Option<&'static Technique>,
}

impl Hints {
    pub fn of(puzzle: &Puzzle, strings: &Strings) -> Self {
        let explanation = puzzle.clues.explain();
        let (Some(first), Some(crux)) = (explanation.steps.first(), explanation.crux()) else {
            let texts = std::array::from_fn(|_| say!(strings, "book.hints.none"));
            return Self { texts, technique: None };
        };
        let (technique, wording) =
            (explanation.steps[crux].technique, explanation.steps[crux].words(strings));
        let name = strings.technique(puzzle.clues.genre().name, technique.name, "name");
        let mut step = wording.text.clone();
        if explanation.grade.level.is_none() {
            step = format!("{step} {}", &say!(strings, "book.hints.then_guess"));
        }
        let texts = [
            sentence!(strings, "book.hints.start.text", place = first.words(strings).place),
            sentence!(
                strings,
                "book.hints.technique.text",
                technique = name,
                place = wording.place
            ),
            step,
        ];
        Self { texts, technique: Some(technique) }
    }
}
