//! The printed rules, and their example.

use super::puzzle::Puzzle;
use crate::genres::Rules;
use crate::text::Strings;

/// The solution of the rules' example, which opens with a crossing and a last cell.
const EXAMPLE: &str = "##### #97## #813# ##297 ###85";

pub(super) fn of(strings: &Strings) -> Rules {
    let text = |key| strings.get(key).to_owned();
    Rules {
        name: text("kakuro.name"),
        paragraphs: ["kakuro.rules.fill", "kakuro.rules.sums", "kakuro.rules.start"]
            .map(text)
            .to_vec(),
        brief: text("kakuro.rules.brief"),
        credit: None,
        example: Box::new(Puzzle::of_drawing(EXAMPLE)),
    }
}
