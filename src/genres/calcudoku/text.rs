//! A Calcudoku for a terminal, or on one line.

use super::keen;
use super::puzzle::CalcudokuPuzzle;
use crate::genres::{Writable, cages};
use crate::solve::Solution;

/// Opens the line under a grid whose hidden signs may be only some of the four.
pub(super) const HIDDEN_SIGNS: &str = "Hidden signs:";

impl Writable for CalcudokuPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        of(self, solution)
    }

    fn to_line(&self, _: &str) -> Option<String> {
        keen::write(self)
    }

    fn line_caveat(&self) -> Option<&'static str> {
        (self.side > 9).then_some("Keen cannot load grids larger than 9×9, though puzzlebook can")
    }
}

fn of(puzzle: &CalcudokuPuzzle, solution: Option<&Solution>) -> String {
    let clued: Vec<_> = puzzle.cages.iter().map(|it| (it.to_string(), &it.cells[..])).collect();
    let digit = |cell| solution.map_or(0, |known| known.digit(cell));
    let mut text = cages::text::draw(puzzle.side, None, &clued, &digit);
    if !puzzle.hidden.are_all() {
        let signs = puzzle.hidden.iter().flat_map(|operation| [" ", operation.printed_sign()]);
        text += &format!("{HIDDEN_SIGNS}{}\n", signs.collect::<String>());
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::calcudoku::testing::read;

    #[test]
    fn walls_meet_and_clues_stay_in_the_solution() {
        let puzzle = read("rows: [aa, ab]\nclues: {a: 4x, b: 1}");
        let expected = "\
┌───────────┐
│4×         │
│  1     2  │
│     ┌─────┤
│     │1    │
│  2  │  1  │
└─────┴─────┘
";
        assert_eq!(of(&puzzle, Some(&Solution::of_digits(&[1, 2, 2, 1], 2))), expected);
    }
}
