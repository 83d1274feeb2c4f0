//! The printed rules, and their example.

use std::sync::Arc;

use super::puzzle::KakuroPuzzle;
use crate::genres::{Rule, Rules};
use crate::text::{Strings, say};

/// The solution of the rules' example, which opens with a crossing and a last cell.
const EXAMPLE: &str = "##### #97## #813# ##297 ###85";

pub(super) fn of(strings: &Strings) -> Rules {
    Rules {
        variant: "kakuro",
        name: say!(strings, "kakuro.name"),
        paragraphs: vec![
            say!(strings, "kakuro.rules.fill"),
            say!(strings, "kakuro.rules.sums"),
            say!(strings, "kakuro.rules.start"),
        ],
        brief: Rule::whole(say!(strings, "kakuro.rules.brief")),
        credit: None,
        example: Arc::new(KakuroPuzzle::of_drawing(EXAMPLE)),
    }
}
