//! The printed rules, and their example.

use super::puzzle::{from_digits, read_marks};
use super::shape::SIDES;
use crate::genres::{Clues, Rules};
use crate::text::Strings;

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "42.1 .... .... 3.12",
    "6.32.5 1....4 ...34. .14... 2....3 4.61.2",
    "9.435.287 3..642... 5..97.6.. .4.7.5... 7.9...5.6 ...2.4.7. ..8.39..1 ...526..3 293.874.5",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_used = |&side: &usize| puzzles.iter().any(|puzzle| puzzle.size().width == side);
    let sides: Vec<usize> = SIDES.into_iter().filter(is_used).collect();
    let digits = match sides[..] {
        [side] => strings.fill("sudoku.rules.digits", &[("highest", &side)]),
        _ => strings.get("sudoku.rules.digits-by-size").to_owned(),
    };
    let text = |key| strings.fill(key, &[("digits", &digits)]);
    let example = SIDES.iter().position(is_used).map_or(EXAMPLES[0], |index| EXAMPLES[index]);
    Rules {
        name: strings.get("sudoku.name").to_owned(),
        paragraphs: vec![text("sudoku.rules.goal"), text("sudoku.rules.advice")],
        brief: text("sudoku.rules.brief"),
        credit: Some(text("sudoku.rules.credit")),
        example: Box::new(
            read_marks(example).and_then(from_digits).expect("the examples are well formed"),
        ),
    }
}
