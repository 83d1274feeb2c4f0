//! The printed rules, and their example.

use super::lines::{LINES, PERFECT_SUM, Sums};
use super::puzzle::Puzzle;
use crate::genres::{Clues, Rules};
use crate::solve::digits::Givens;
use crate::text::Strings;

const EXAMPLE: (&str, Sums) =
    ("5.2.4. 98.53. .14.95 72.4.3 2.8169 .73.58", [30, 33, 27, 30, 30, 30, 30, 31, 30, 21, 35, 33]);
const PERFECT_EXAMPLE: (&str, Sums) =
    ("29574. 6...21 36.1.5 .519.8 8142.. .23.84", [PERFECT_SUM; LINES]);

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_perfect = |clues: &&dyn Clues| clues.downcast().is_some_and(Puzzle::is_perfect);
    let (variant, name, (cells, sums)) = if !puzzles.is_empty() && puzzles.iter().all(is_perfect) {
        ("perfect", "hanen.perfect-name", PERFECT_EXAMPLE)
    } else {
        ("plain", "hanen.name", EXAMPLE)
    };
    let text = |part: &str| strings.get(&format!("hanen.rules.{part}")).to_owned();
    let of_variant = |part| text(&format!("{variant}.{part}"));
    let digits = cells.chars().filter_map(Givens::read_mark).collect();
    Rules {
        name: strings.get(name).to_owned(),
        paragraphs: vec![text("digits"), of_variant("sums"), of_variant("advice")],
        brief: of_variant("brief"),
        credit: None,
        example: Box::new(Puzzle::new(digits, &sums)),
    }
}
