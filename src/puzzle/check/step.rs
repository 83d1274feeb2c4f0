//! A step as `explain --json` writes it.

use serde::Serialize;
use serde_json::Value;

use crate::base::Cell;
use crate::solve::{Fact, Step, Wording};
use crate::text::{Locale, Strings};

#[derive(Serialize)]
pub(crate) struct StepObject {
    technique: &'static str,
    level: &'static str,
    text: String,
    cases: u32,
    open: usize,
    cells: Vec<Cell>,
    uses: Vec<Cell>,
    finds: Vec<FactObject>,
}

impl StepObject {
    pub fn new(step: &Step, language: Locale) -> Self {
        let Step { technique, cases, open, .. } = *step;
        let Wording { text, cells, .. } = step.words(Strings::of(language));
        let (technique, level) = (technique.name, technique.level.name());
        let finds = step.finds().iter().filter_map(FactObject::of).collect();
        Self { technique, level, text, cases, open, cells, uses: step.uses(), finds }
    }
}

#[derive(Serialize)]
struct FactObject {
    #[serde(flatten)]
    subject: Subject,
    #[serde(flatten)]
    claim: Claim,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    Cell(Cell),
    Letter(char),
    Link([Cell; 2]),
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Claim {
    Is(Value),
    Not(Value),
}

impl FactObject {
    /// `None` for a note, which is about several cells at once.
    fn of(fact: &Fact) -> Option<Self> {
        let (subject, is, value) = match *fact {
            Fact::Digit { cell, digit, is } => (Subject::Cell(cell), is, digit.into()),
            Fact::Filled { cell, is } => (Subject::Cell(cell), true, u8::from(is).into()),
            Fact::OnLoop { cell, is } => (Subject::Cell(cell), is, true.into()),
            Fact::Letter { letter, value, is } => (Subject::Letter(letter), is, value.into()),
            Fact::Link { cells, is } | Fact::Edge { corners: cells, is } => {
                (Subject::Link(cells), true, is.into())
            }
            Fact::Noted(_) => return None,
        };
        Some(Self { subject, claim: if is { Claim::Is(value) } else { Claim::Not(value) } })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::json_line;
    use crate::solve::Note;

    #[test]
    fn each_kind_of_fact_has_its_form() {
        let (cell, next) = (Cell::new(0, 1), Cell::new(0, 2));
        for (fact, json) in [
            (Fact::Digit { cell, digit: 4, is: true }, r#"{"cell":[0,1],"is":4}"#),
            (Fact::Digit { cell, digit: 4, is: false }, r#"{"cell":[0,1],"not":4}"#),
            (Fact::Filled { cell, is: false }, r#"{"cell":[0,1],"is":0}"#),
            (Fact::OnLoop { cell, is: true }, r#"{"cell":[0,1],"is":true}"#),
            (Fact::OnLoop { cell, is: false }, r#"{"cell":[0,1],"not":true}"#),
            (Fact::Letter { letter: 'S', value: 0, is: true }, r#"{"letter":"S","is":0}"#),
            (Fact::Letter { letter: 'S', value: 0, is: false }, r#"{"letter":"S","not":0}"#),
            (Fact::Link { cells: [cell, next], is: true }, r#"{"link":[[0,1],[0,2]],"is":true}"#),
            (Fact::Link { cells: [cell, next], is: false }, r#"{"link":[[0,1],[0,2]],"is":false}"#),
            (Fact::Noted(Note::NotWay { on: vec![cell], off: vec![next] }), "null"),
        ] {
            assert_eq!(json_line(&FactObject::of(&fact)), json);
        }
    }
}
