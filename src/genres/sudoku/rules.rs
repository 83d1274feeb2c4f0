//! The printed rules, and their example.

use std::sync::Arc;

use super::puzzle::SudokuPuzzle;
use super::read::{from_digits, read_marks};
use super::shape::{SIDES, USUAL_SIDE};
use crate::genres::{Clues, Rule, Rules};
use crate::solve::digits::Symbols;
use crate::text::{Strings, say};

/// The rules' example at each size.
pub(super) const EXAMPLES: [&str; SIDES.len()] = [
    "42.1 .... .... 3.12",
    "6.32.5 1....4 ...34. .14... 2....3 4.61.2",
    "9.435.287 3..642... 5..97.6.. .4.7.5... 7.9...5.6 ...2.4.7. ..8.39..1 ...526..3 293.874.5",
    "....64...81C B...2.....6. 1.49C3..B7.. ...1..42.597 4C7...912.8. 695.8..C.1.3 \
     8.3.4..7.65B .1.652...934 759.AB..8... ..A5..B613.9 .B.....4...8 C41...35....",
    "967.4......BG.8D ..4.7A....8.BE.9 .2F.B8...57...6. 38...1E.4F.97..C \
     ........5DF46.AE A9.627D.EC1.4.5. ..81A5.F.397.B.G F.5DGC4E.B6.9.1. \
     .E.2.61.784A5D.F G.3.FEA.D.B58C.. .F.8.BC5.932E.4A 5D.A84G7........ \
     C..F9.74.E5...B6 .A...G8...26.9D. 8.D9.2....CF.G.. 6B.5E......D.278",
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
    let example = SIDES.iter().position(is_used).map_or(EXAMPLES[0], |index| EXAMPLES[index]);
    let example = read_marks(example).and_then(from_digits).expect("the examples are well formed");
    let topic = (if side.is_some() { "one size" } else { "any size" }, usize::from(letters));
    Rules {
        variant: "sudoku",
        name: strings.genre_name("sudoku").to_owned(),
        paragraphs: vec![
            say!(
                strings,
                if is_large { "sudoku.rules.large-goal" } else { "sudoku.rules.goal" },
                digits
            ),
            say!(strings, "sudoku.rules.advice"),
        ],
        brief: vec![Rule { topic, side, text: say!(strings, "sudoku.rules.brief", digits) }],
        credit: Some(say!(strings, "sudoku.rules.credit")),
        example: Arc::new(example.in_letters(letters)),
    }
}
