//! Reads a puzzle from its rows, and the loop that its setter states.

use super::lattice::{LARGEST_SIDE, dots};
use super::outline;
use super::puzzle::SlitherPuzzle;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::typed::measure;
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::typed_line::is_blank;
use crate::input::{Fields, Node};
use crate::solve::Solution;

const MARKS: &str = "0 to 3, and `.` for a cell without a clue";
/// What marks a cell inside the loop, and what draws an upright edge of it.
const INSIDE: &str = "#xX█■";
const UPRIGHT: &str = "|│┃";

/// A draft may leave its rows out, if `size` or a map of its loop says how large it is.
pub(super) fn object(fields: &Fields<'_>) -> Result<SlitherPuzzle> {
    let stated = fields.read("size", Node::grid_size)?;
    let mapped = || read_map(stated_loop(fields.get("solution")?)).ok();
    let puzzle = match (fields.get("rows"), stated.or_else(|| Some(mapped()?.0))) {
        (None, Some(size)) if size.width.max(size.height) > LARGEST_SIDE => {
            let message = format!("the grid is over the limit of {LARGEST_SIDE} on a side");
            return Err(fields.require("size")?.error(Code::OverLimit, message));
        }
        (None, Some(size)) => SlitherPuzzle::blank(size),
        _ => {
            let rows = fields.require("rows")?;
            let (size, clues) = rows.grid(LARGEST_SIDE, MARKS, SlitherPuzzle::read_mark)?;
            SlitherPuzzle { size, clues }
        }
    };
    if let Some(stated) = stated.filter(|&stated| stated != puzzle.size) {
        let message = format!("`size` is {stated}, but the rows make {}", puzzle.size);
        return Err(fields.require("size")?.error(Code::BadPuzzle, message));
    }
    Ok(puzzle)
}

/// Rows of clues; or a loop without clues, as janko.at gives its solutions, with `x` inside it.
pub(super) fn typed(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("Slitherlink with regions")?;
    let rows = grid.rows();
    let lengths: Vec<_> = rows.iter().map(|row| (&row.place, row.marks.len())).collect();
    let (size, mut clues) = (measure(&lengths, LARGEST_SIDE)?, Vec::new());
    if size.height == 1 {
        let error = Error::input(Code::BadPuzzle, "this grid has only one row");
        return Err(error.help("give all its rows, with no other lines between them"));
    }
    for (number, row) in (1..).zip(&rows) {
        for &mark in &row.marks {
            clues.push(SlitherPuzzle::read_mark(mark).ok_or_else(|| {
                let error =
                    Error::input(Code::BadPuzzle, format!("row {number} has `{mark}` in it"));
                error.help(format!("use {MARKS}")).at(&row.place)
            })?);
        }
    }
    let is_inside = |cell: &Cell| INSIDE.contains(rows[cell.row].marks[cell.column]);
    let inside = size.cells().filter(is_inside).filter(|_| clues.iter().all(Option::is_none));
    let solution = outline::around(&Vec::from_iter(inside));
    Ok(TypedPuzzle { clues: Box::new(SlitherPuzzle { size, clues }), solution })
}

/// The loop's corners in order, a map of the cells inside it, or its drawing.
pub(super) fn solution(solution: &Node, size: GridSize) -> Result<Solution> {
    let node = stated_loop(solution);
    if node.list().iter().any(Node::is_list) {
        let corners = node.list().iter().map(|corner| corner.cell(dots(size)));
        return Ok(Solution::of_outline(corners.collect::<Result<_>>()?));
    }
    let lines: Vec<&str> = node.list().iter().filter_map(|row| row.text().ok()).collect();
    let text = lines.join("\n");
    let is_drawn = text.contains(|mark| UPRIGHT.contains(mark));
    let (found, inside) = if is_drawn { read_drawing(&text, size) } else { read_map(node)? };
    if found != size {
        let message = format!("the solution is {found}, but the grid is {size}");
        return Err(node.error(Code::BadSolution, message));
    }
    outline::around(&inside).ok_or_else(|| {
        node.error(Code::BadSolution, "the solution is not one closed loop").help(
            "keep its inside in one piece, with no hole and no cells that meet only at a corner",
        )
    })
}

/// `solution`, or the `loop` within it.
fn stated_loop(solution: &Node) -> &Node {
    solution.fields().ok().and_then(|fields| fields.get("loop")).unwrap_or(solution)
}

fn read_map(node: &Node) -> Result<(GridSize, Vec<Cell>)> {
    let read = |mark| Some(INSIDE.contains(mark)).filter(|&is_inside| is_inside || is_blank(mark));
    let (size, cells) = node.grid(LARGEST_SIDE, "`#` inside the loop, and `.` outside", read)?;
    Ok((size, size.cells().filter(|&cell| cells[size.index(cell)]).collect()))
}

/// Rows of dots alternate with rows of cells, and the upright strokes say which cells are inside.
fn read_drawing(text: &str, size: GridSize) -> (GridSize, Vec<Cell>) {
    let lines: Vec<Vec<char>> =
        text.lines().map(|line| line.trim_end().chars().collect()).collect();
    let longest = lines.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(1);
    let pitch = (longest / size.width.max(1)).max(1);
    let found = GridSize { width: longest.div_ceil(pitch), height: lines.len() / 2 };
    let is_inside = |cell: &Cell| {
        let left = lines.get(2 * cell.row + 1).into_iter().flatten().take(cell.column * pitch + 1);
        left.filter(|&&mark| UPRIGHT.contains(mark)).count() % 2 == 1
    };
    (found, size.cells().filter(is_inside).collect())
}
