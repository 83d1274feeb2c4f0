//! The printed rules, and their example.

use std::sync::Arc;

use super::info::{INFO, SIDES};
use super::unequal;
use crate::genres::{Clues, Rule, Rules};
use crate::text::{Strings, say};

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = ["", "", "", "", "", ""];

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
