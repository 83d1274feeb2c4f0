//! The printed rules, and their example.

use std::sync::Arc;

use super::info::NAME;
use super::read;
use super::shape::SIDES;
use crate::genres::{Clues, Rule, Rules};
use crate::text::{Strings, say};

/// The rules' example at each size, as a game ID of Solo.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "2x2k:p,_a______a_aaa_ca,3_6a4a4_8a9b6d",
    "2x3k:zj,aa_a_a_aa_aa_a_a_aaba___aa_____aa___ab_,8a4a9_11_11a10f9a14a10a10b5_11f7a7a",
    "3x3k:zzzc,__ab_____b______aa_a___aa___aa___a_aa______b_____ba_ab__ba___b___a__a_a____a_a____a_a__a___b___ab__ba,12_14_15a11b6_13c13_12d13_11_1a8_16a10c8b13a17b5a10_4a7a18_17a16a15_8a5a7d3_9b8_6_21c20_11_4b18f",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_used = |&side: &usize| puzzles.iter().any(|puzzle| puzzle.size().width == side);
    let sides: Vec<usize> = SIDES.into_iter().filter(is_used).collect();
    let side = if let [side] = sides[..] { Some(side) } else { None };
    let digits = match side {
        Some(highest) => say!(strings, "sudoku.rules.digits", highest),
        None => say!(strings, "sudoku.rules.digits-by-size"),
    };
    let advice = match side {
        Some(side) => say!(strings, "killer-sudoku.rules.advice", total = side * (side + 1) / 2),
        None => say!(strings, "killer-sudoku.rules.advice-by-size"),
    };
    let example = EXAMPLES[SIDES.iter().position(is_used).unwrap_or(0)];
    let example = read::solo_id(example).and_then(Result::ok);
    let topic = if side.is_some() { "one size" } else { "any size" };
    Rules {
        variant: NAME,
        name: strings.genre_name(NAME).to_owned(),
        paragraphs: vec![
            say!(strings, "sudoku.rules.goal", digits),
            say!(strings, "killer-sudoku.rules.cages"),
            advice,
        ],
        brief: vec![
            Rule { side, ..Rule::new(topic, say!(strings, "sudoku.rules.brief", digits)) },
            Rule::new("cages", say!(strings, "killer-sudoku.rules.brief")),
        ],
        credit: None,
        example: Arc::new(example.expect("the examples are well formed")),
    }
}
