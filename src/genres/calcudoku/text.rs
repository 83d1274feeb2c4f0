//! The grid for a terminal: cage walls, each clue in its cage's corner, and a dot for each cell.

use super::keen;
use super::puzzle::CalcudokuPuzzle;
use crate::base::Cell;
use crate::genres::Writable;
use crate::solve::Solution;

/// The meeting of walls, by those that leave it: 1 up, 2 down, 4 left, 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const NARROWEST_CELL: usize = 5;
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
    let (side, cage_of) = (puzzle.side, puzzle.cage_finder());
    let clues: Vec<String> = puzzle.cages.iter().map(ToString::to_string).collect();
    let width = clues.iter().map(|clue| clue.chars().count()).fold(NARROWEST_CELL, usize::max);
    // Rows and columns are counted from 1 here, so that 0 and `side` + 1 are outside the grid.
    let cage = |row: usize, column: usize| {
        let is_inside = (1..=side).contains(&row) && (1..=side).contains(&column);
        is_inside.then(|| cage_of(Cell::new(row - 1, column - 1)))
    };
    let wall_below = |row, column| cage(row, column) != cage(row + 1, column);
    let wall_after = |row, column| cage(row, column) != cage(row, column + 1);

    let mut lines = Vec::new();
    for row in 0..=side {
        let [mut upper, mut lower, mut edge] = [const { String::new() }; 3];
        for column in 0..=side {
            if let Some(position) = cage(row, column) {
                let cell = Cell::new(row - 1, column - 1);
                let is_first = puzzle.cages[position].cells[0] == cell;
                let clue = if is_first { &clues[position] } else { "" };
                let digit = solution.map_or("·".to_owned(), |known| known.digit(cell).to_string());
                upper += &format!("{clue:width$}");
                lower += &format!("{digit:^width$}");
            }
            if column > 0 {
                edge += &if wall_below(row, column) { "─" } else { " " }.repeat(width);
            }
            let wall = if wall_after(row, column) { '│' } else { ' ' };
            upper.push(wall);
            lower.push(wall);
            let arms = [
                wall_after(row, column),
                wall_after(row + 1, column),
                wall_below(row, column),
                wall_below(row, column + 1),
            ];
            edge.push(JUNCTIONS[arms.iter().rfold(0, |bits, &arm| bits << 1 | usize::from(arm))]);
        }
        if row > 0 {
            lines.extend([upper, lower]);
        }
        lines.push(edge);
    }
    if !puzzle.hidden.are_all() {
        let signs = puzzle.hidden.iter().flat_map(|operation| [" ", operation.printed_sign()]);
        lines.push(format!("{HIDDEN_SIGNS}{}", signs.collect::<String>()));
    }
    lines.join("\n") + "\n"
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
