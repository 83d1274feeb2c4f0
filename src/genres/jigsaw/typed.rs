//! A Jigsaw Sudoku as text: a grid of givens beside one that names the regions, or our own drawing.

use super::puzzle::JigsawPuzzle;
use super::read::{checked_layout, checked_side};
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::TypedGrid;
use crate::genres::cages::text::BARE_CELL;
use crate::genres::cages::walls::{edges, enclosed};
use crate::genres::sudoku::read_mark;
use crate::genres::typed::measure;
use crate::input::TypedLine;

const PITCH: usize = BARE_CELL + 1;

/// Areas of the same size as the grid are regions. Cages are many, and have sums.
pub(super) fn is_evident(grid: &TypedGrid<'_>) -> bool {
    let Some(areas) = grid.areas else { return drawing(grid.lines).is_some() };
    let names: std::collections::BTreeSet<String> = areas.iter().flat_map(cells).collect();
    let is_digit = |cell: String| cell.parse().ok().and_then(read_mark).is_some();
    names.len() == areas.len() && grid.lines.iter().flat_map(cells).all(is_digit)
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<JigsawPuzzle> {
    let (rows, walls): (Vec<_>, Vec<bool>) = match (grid.areas, drawing(grid.lines)) {
        (Some(areas), _) => {
            let (side, names): (_, Vec<_>) = (side_of(areas)?, areas.iter().map(cells).collect());
            if side_of(grid.lines)? != side {
                let message = "the areas are not the size of the problem";
                return Err(Error::input(Code::BadPuzzle, message).at(&areas[0].place));
            }
            let name = |cell: Cell| &names[cell.row][cell.column];
            let rows = grid.lines.iter().map(|line| (line, cells(line)));
            (rows.collect(), edges(side).map(|[a, b]| name(a) != name(b)).collect())
        }
        (None, Some(marks)) => {
            let side = checked_side(GridSize::square(marks.len() / 2))?;
            let middle = |cell: Cell| (2 * cell.row + 1, PITCH * cell.column + PITCH / 2);
            let mark = |(line, along): (usize, usize)| marks[line][along];
            let between = |pair: [Cell; 2]| {
                let [a, b] = pair.map(middle);
                mark(((a.0 + b.0) / 2, (a.1 + b.1) / 2))
            };
            let row =
                |row| (0..side).map(move |column| mark(middle(Cell::new(row, column))).into());
            let rows = (0..side).map(|at| (&grid.lines[2 * at + 1], row(at).collect()));
            (rows.collect(), edges(side).map(|pair| between(pair) != ' ').collect())
        }
        (None, None) => {
            return Err(Error::input(Code::BadPuzzle, "this grid does not show its regions")
                .help("add a block of `areas`, or write the puzzle as `rows` and `regions`"));
        }
    };
    let digits = rows.iter().flat_map(|(line, cells): &(&TypedLine, Vec<String>)| {
        cells.iter().map(|cell| {
            let stray = || Error::input(Code::BadPuzzle, format!("this row has `{cell}` in it"));
            cell.parse().ok().and_then(read_mark).ok_or_else(|| stray().at(&line.place))
        })
    });
    let layout = checked_layout(rows.len(), enclosed(rows.len(), &walls))?;
    Ok(JigsawPuzzle::new(layout, digits.collect::<Result<_>>()?))
}

/// A row's tokens, or its marks if it has no separators.
fn cells(line: &TypedLine) -> Vec<String> {
    match line.tokens.len() {
        1 => line.marks.iter().map(char::to_string).collect(),
        _ => line.tokens.clone(),
    }
}

fn side_of(lines: &[TypedLine]) -> Result<usize> {
    let lengths: Vec<_> = lines.iter().map(|line| (&line.place, cells(line).len())).collect();
    checked_side(measure(&lengths, usize::MAX)?)
}

/// The characters of `lines`, if they are a square with a line of walls round each row.
fn drawing(lines: &[TypedLine]) -> Option<Vec<Vec<char>>> {
    lines.first().filter(|top| top.text().starts_with('┌') && lines.len() % 2 == 1)?;
    let marks: Vec<Vec<char>> = lines.iter().map(|line| line.text().chars().collect()).collect();
    let is_square = marks.iter().all(|line| line.len() == PITCH * (lines.len() / 2) + 1);
    // A grid with a line round every cell has no regions.
    let has_gap = marks.iter().step_by(2).any(|walls| walls.contains(&' '));
    (is_square && has_gap).then_some(marks)
}
