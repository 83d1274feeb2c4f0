//! Loop puzzles in the terminal.

use super::draw::{loop_cells, passages};
use super::puzzle::{Clue, LoopPuzzle};
use crate::base::Cell;
use crate::genres::themes::{Theme, find_rude};
use crate::genres::{Drawable, Writable};
use crate::solve::Solution;

impl Writable for LoopPuzzle {
    fn rude_word(&self, theme: &Theme) -> Option<Cell> {
        let letter = |cell| match self.clue(cell)? {
            Clue::Letter(letter) => Some(letter),
            Clue::Number(_) => None,
        };
        find_rude(self.size, &letter, theme.word.as_ref())
    }

    /// The grid with a space between its columns, and under it the letters' values.
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let blank_row =
            || (0..2 * self.size.width - 1).map(|at| if at % 2 == 0 { '·' } else { ' ' });
        let mut rows: Vec<Vec<char>> = vec![blank_row().collect(); self.size.height];
        for (cell, clue) in self.placed_clues() {
            rows[cell.row][2 * cell.column] = clue.mark();
        }
        for [before, cell, after] in passages(loop_cells(solution)) {
            let (first, second) = (before.min(after), before.max(after));
            let (goes_up, goes_down) = (first.row < cell.row, second.row > cell.row);
            let goes_right = first.column.max(second.column) > cell.column;
            rows[cell.row][2 * cell.column] = match (goes_up, goes_down, goes_right) {
                (true, true, _) => '│',
                (true, false, true) => '╰',
                (true, false, false) => '╯',
                (false, true, true) => '╭',
                (false, true, false) => '╮',
                (false, false, _) => '─',
            };
            if goes_right {
                rows[cell.row][2 * cell.column + 1] = '─';
            }
        }
        let mut lines: Vec<String> = rows.into_iter().map(String::from_iter).collect();
        let notes = solution.map(|solution| self.solution_notes(solution)).unwrap_or_default();
        if !notes.is_empty() {
            lines.push(notes.join(", "));
        }
        lines.join("\n") + "\n"
    }
}
