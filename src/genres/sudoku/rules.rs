//! The printed rules, and their example.

use std::sync::Arc;

use super::read::{from_digits, read_marks};
use super::shape::SIDES;
use crate::genres::{Clues, Rule, Rules};
use crate::text::{Strings, say};

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "42.1 .... .... 3.12",
    "6.32.5 1....4 ...34. .14... 2....3 4.61.2",
    "9.435.287 3..642... 5..97.6.. .4.7.5... 7.9...5.6 ...2.4.7. ..8.39..1 ...526..3 293.874.5",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_used = |&side: &usize| puzzles.iter().any(|puzzle| puzzle.size().width == side);
    let sides: Vec<usize> = SIDES.into_iter().filter(is_used).collect();
    let side = if let [side] = sides[..] { Some(side) } else { None };
    let digits = match side {
        Some(highest) => say!(strings, "sudoku.rules.digits", highest),
        None => say!(strings, "sudoku.rules.digits-by-size"),
    };
    let example = SIDES.iter().position(is_used).map_or(EXAMPLES[0], |index| EXAMPLES[index]);
    let topic = if side.is_some() { "one size" } else { "any size" };
    Rules {
        variant: "sudoku",
        name: strings.genre_name("sudoku").to_owned(),
        paragraphs: vec![
            say!(strings, "sudoku.rules.goal", digits),
            say!(strings, "sudoku.rules.advice"),
        ],
        brief: vec![Rule { side, ..Rule::new(topic, say!(strings, "sudoku.rules.brief", digits)) }],
        credit: Some(say!(strings, "sudoku.rules.credit")),
        example: Arc::new(
            read_marks(example).and_then(from_digits).expect("the examples are well formed"),
        ),
    }
}
