//! Cages for a terminal: their walls, each clue in its cage's corner, and a mark for each cell.

use super::shape::Owners;
use crate::base::{Cell, GridSize};

/// The meeting of walls, by those that leave it: 1 up, 2 down, 4 left, 8 right.
const JUNCTIONS: [char; 16] =
    [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const NARROWEST_CELL: usize = 5;
/// Without clues, a cell is this wide and takes one line.
pub(crate) const BARE_CELL: usize = 3;
/// An edge beside a cell and one below it: open, a wall, the border of a box, or both.
const BESIDE: [char; 4] = [' ', '│', '┊', '┃'];
const BELOW: [char; 4] = [' ', '─', '┈', '━'];

/// Whether `mark`, which stands on an edge, closes it.
pub(super) fn is_wall(mark: char) -> bool {
    ![BESIDE[0], BESIDE[2], BELOW[2]].contains(&mark)
}

pub(crate) fn is_box_border(mark: char) -> bool {
    BESIDE[2..].contains(&mark) || BELOW[2..].contains(&mark)
}

/// `cages` have their clues as text, and `digit` gives 0 for an empty cell. A grid without `boxes`
/// is one box.
pub(crate) fn draw(
    side: usize,
    boxes: Option<GridSize>,
    cages: &[(String, &[Cell])],
    digit: &dyn Fn(Cell) -> u8,
) -> String {
    let owners = Owners::new(side, cages.iter().map(|cage| cage.1));
    let has_clues = cages.iter().any(|cage| !cage.0.is_empty());
    let narrowest = if has_clues { NARROWEST_CELL } else { BARE_CELL };
    let width = cages.iter().map(|cage| cage.0.chars().count()).fold(narrowest, usize::max);
    let boxes = boxes.unwrap_or(GridSize::square(side));
    let edge_kind = |is_wall: bool, line: usize, box_side: usize| {
        let ends_box = (1..side).contains(&line) && line.is_multiple_of(box_side);
        usize::from(is_wall) + 2 * usize::from(ends_box)
    };
    // Rows and columns are counted from 1 here, so that 0 and `side` + 1 are outside the grid.
    let cage = |row: usize, column: usize| {
        let is_inside = (1..=side).contains(&row) && (1..=side).contains(&column);
        is_inside.then(|| owners.of(Cell::new(row - 1, column - 1)))
    };
    let wall_below = |row, column| cage(row, column) != cage(row + 1, column);
    let wall_after = |row, column| cage(row, column) != cage(row, column + 1);

    let mut lines = Vec::new();
    for row in 0..=side {
        let [mut upper, mut lower, mut edge] = [const { String::new() }; 3];
        for column in 0..=side {
            if let Some(position) = cage(row, column) {
                let cell = Cell::new(row - 1, column - 1);
                let (clue, cells) = &cages[position];
                let clue = if cells[0] == cell { clue.as_str() } else { "" };
                let digit =
                    if digit(cell) == 0 { "·".to_owned() } else { digit(cell).to_string() };
                upper += &format!("{clue:width$}");
                lower += &format!("{digit:^width$}");
            }
            if column > 0 {
                let mark = BELOW[edge_kind(wall_below(row, column), row, boxes.height)];
                edge.extend(std::iter::repeat_n(mark, width));
            }
            let wall = BESIDE[edge_kind(wall_after(row, column), column, boxes.width)];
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
            lines.extend(has_clues.then_some(upper).into_iter().chain([lower]));
        }
        lines.push(edge);
    }
    lines.join("\n") + "\n"
}
