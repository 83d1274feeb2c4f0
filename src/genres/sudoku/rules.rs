//! The printed rules, and their example.

use std::sync::Arc;

use super::puzzle::SudokuPuzzle;
use super::read::{from_digits, read_marks};
use super::shape::{SIDES, USUAL_SIDE};
use crate::genres::{Clues, Rule, Rules};
use crate::solve::digits::Symbols;
use crate::text::{Strings, say};

/// The rules' example at each size up to 9×9. A larger one would fill pages, and teach no more.
pub(super) const EXAMPLES: [&str; 3] = [
    "42.1 .... .... 3.12",
    "6.32.5 1....4 ...34. .14... 2....3 4.61.2",
    "9.435.287 3..642... 5..97.6.. .4.7.5... 7.9...5.6 ...2.4.7. ..8.39..1 ...526..3 293.874.5",
];

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_used = |&side: &usize| puzzles.iter().any(|puzzle| puzzle.size().width == side);
    let sides: Vec<usize> = SIDES.into_iter().filter(is_used).collect();
    let side = if let [side] = sides[..] { Some(side) } else { None };
    let has_letters =
        |puzzle: &&dyn Clues| puzzle.downcast().is_some_and(|it: &SudokuPuzzle| it.letters);
    let (letters, is_large) = (puzzles.iter().any(has_letters), sides.last() > Some(&USUAL_SIDE));
    let digits = match side {
        Some(side) if letters => {
            say!(strings, "sudoku.rules.letters", last = Symbols::Letters.of(side as u8))
        }
        Some(highest) if is_large => say!(strings, "sudoku.rules.numbers", highest),
        Some(highest) => say!(strings, "sudoku.rules.digits", highest),
        None if letters => say!(strings, "sudoku.rules.letters-by-size"),
        None if is_large => say!(strings, "sudoku.rules.numbers-by-size"),
        None => say!(strings, "sudoku.rules.digits-by-size"),
    };
    let smallest = SIDES.iter().position(is_used).unwrap_or(0);
    let example = EXAMPLES[smallest.min(EXAMPLES.len() - 1)];
    let example = read_marks(example).and_then(from_digits).expect("the examples are well formed");
    let topic = (if side.is_some() { "one size" } else { "any size" }, usize::from(letters));
    let mut paragraphs = vec![
        say!(
            strings,
            if is_large { "sudoku.rules.large-goal" } else { "sudoku.rules.goal" },
            digits
        ),
        say!(strings, "sudoku.rules.advice"),
    ];
    if smallest >= EXAMPLES.len() {
        paragraphs.push(say!(strings, "sudoku.rules.smaller-example"));
    }
    Rules {
        variant: "sudoku",
        name: strings.genre_name("sudoku").to_owned(),
        paragraphs,
        brief: vec![Rule { topic, side, text: say!(strings, "sudoku.rules.brief", digits) }],
        credit: Some(say!(strings, "sudoku.rules.credit")),
        example: Arc::new(example),
    }
}
