//! The printed rules, and their example.

use std::sync::Arc;

use super::lines::{LINES, PERFECT_SUM, Sums};
use super::puzzle::HanenPuzzle;
use crate::genres::{Clues, Rule, Rules};
use crate::solve::digits::Givens;
use crate::text::{Strings, say};

const EXAMPLE: (&str, Sums) =
    ("5.2.4. 98.53. .14.95 72.4.3 2.8169 .73.58", [30, 33, 27, 30, 30, 30, 30, 31, 30, 21, 35, 33]);
const PERFECT_EXAMPLE: (&str, Sums) =
    ("29574. 6...21 36.1.5 .519.8 8142.. .23.84", [PERFECT_SUM; LINES]);

pub(super) fn of(puzzles: &[&dyn Clues], strings: &Strings) -> Rules {
    let is_perfect = |clues: &&dyn Clues| clues.downcast().is_some_and(HanenPuzzle::is_perfect);
    let perfect = !puzzles.is_empty() && puzzles.iter().all(is_perfect);
    let (cells, sums) = if perfect { PERFECT_EXAMPLE } else { EXAMPLE };
    let digits = cells.chars().filter_map(Givens::read_mark).collect();
    Rules {
        variant: if perfect { "perfect hanen" } else { "hanen" },
        name: say!(strings, if perfect { "hanen.perfect-name" } else { "hanen.name" }),
        paragraphs: vec![
            say!(strings, "hanen.rules.digits"),
            say!(
                strings,
                if perfect { "hanen.rules.perfect.sums" } else { "hanen.rules.plain.sums" }
            ),
            say!(
                strings,
                if perfect { "hanen.rules.perfect.advice" } else { "hanen.rules.plain.advice" }
            ),
        ],
        brief: Rule::whole(say!(
            strings,
            if perfect { "hanen.rules.perfect.brief" } else { "hanen.rules.plain.brief" }
        )),
        credit: None,
        example: Arc::new(HanenPuzzle::new(digits, &sums)),
    }
}
