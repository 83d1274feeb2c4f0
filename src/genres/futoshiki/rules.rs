//! The printed rules, and their example.

use std::sync::Arc;

use super::info::{INFO, SIDES};
use super::unequal;
use crate::genres::{Clues, Rule, Rules};
use crate::text::{Strings, say};

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "4:0,3,0,0,0R,0,0,0,3U,0,0U,0,1,0,0,0,",
    "5:0,0,3,0,4,3,0,0R,4,0,0,0,0L,1,0,0,0,0L,0,3D,0,4,0,0,0,",
    "6:0,0,0,6,0,0,5,0,0,0L,0U,0,2,5,0,0U,0,0,3,0,0,0,0R,0,0,0U,2,4,1,5,1,0,0,0,0R,0,",
    "7:0,4,6,0,1,0,5,0,0,0,0U,4,7,0,0U,0,2R,0,5D,0,0,0,0R,0,0,0,1,0,0,0,0,0,0U,0,4,0,0,0,2,7,\
     0,0,3U,0,0,0,0,0,7,",
    "8:0,0,0L,0,0,0,0,0,0,0,5U,0,0,4,0,8,7,3,0,0,0R,0,0,0D,0,0,0L,0,7,0,3D,0L,0,8,0,0,0R,0,0,\
     7,0,0,3,0,0R,0,8,6,5,0,0U,0,8,6U,0,0,8,4,7,0,0,0,6,2,",
    "9:2,0R,0,0,8,0,6,7,0,5,0,9,0,1,0D,0,0,0D,7,0D,0,2,0,0R,4,0,6,0,2,0,0,0,1,0,4,0D,0,6R,0D,\
     0,0,8,0,0,0,0U,0,4,6,9,0,0D,0,0,0,0,0,0,0,9,0,5,0L,0,9,0,0,0,0,0U,0,0,1,0,2,7U,4,0,0,0,0\
     ,",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let sides = puzzles.iter().map(|puzzle| puzzle.size().width);
    let smallest = sides.clone().min().unwrap_or(SIDES[0]);
    let side = Some(smallest).filter(|&side| sides.max() == Some(side));
    let digits = match side {
        Some(highest) => say!(strings, "sudoku.rules.digits", highest),
        None => say!(strings, "sudoku.rules.digits-by-size"),
    };
    let topic = if side.is_some() { "one size" } else { "any size" };
    let example = unequal::read(EXAMPLES[smallest - SIDES[0]]).and_then(Result::ok);
    Rules {
        variant: INFO.name,
        name: strings.genre_name(INFO.name).to_owned(),
        paragraphs: vec![
            say!(strings, "futoshiki.rules.goal", digits),
            say!(strings, "futoshiki.rules.signs"),
            say!(strings, "futoshiki.rules.advice"),
        ],
        brief: vec![
            Rule { side, ..Rule::new(topic, say!(strings, "futoshiki.rules.brief", digits)) },
            Rule::new("signs", say!(strings, "futoshiki.rules.brief-signs")),
        ],
        credit: None,
        example: Arc::new(example.expect("the examples are well formed")),
    }
}
