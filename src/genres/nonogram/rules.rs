//! The printed rules, and their example.

use std::sync::Arc;

use super::puzzle::NonogramPuzzle;
use crate::genres::{Rule, Rules};
use crate::text::{Strings, say};

/// The solution of the rules' example: a heart.
const EXAMPLE: &str = ".##.##. #.##### ####### .#####. ..###.. ...#...";

pub(super) fn of(strings: &Strings) -> Rules {
    Rules {
        variant: "nonogram",
        name: say!(strings, "nonogram.name"),
        paragraphs: vec![
            say!(strings, "nonogram.rules.fill"),
            say!(strings, "nonogram.rules.runs"),
            say!(strings, "nonogram.rules.start"),
        ],
        brief: Rule::whole(say!(strings, "nonogram.rules.brief")),
        credit: None,
        example: Arc::new(NonogramPuzzle::of_drawing(EXAMPLE)),
    }
}
