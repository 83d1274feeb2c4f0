//! Loop puzzles on the page and in the terminal.

use super::LoopPuzzle;
use crate::base::Cell;
use crate::drawing::{Colour, Corners, Face, Frame, GridStyle, Path, Point, Stroke};
use crate::genres::themes::Spelling;
use crate::genres::{Drawable, Footprint, View};
use crate::solve::Solution;

/// The loop's width, as a share of the cell.
const LOOP_SHARE: f32 = 0.14;
/// The radius of the loop's corners, as a share of the cell.
const CORNER_SHARE: f32 = 0.3;
/// How far along its tangents a Bézier curve's control points lie to make a quarter circle.
const QUARTER_CIRCLE: f32 = 0.552_284_8;
/// The most of a cell's width that a clue may take.
const WIDEST_CLUE_SHARE: f32 = 0.86;

pub(super) fn footprint(puzzle: &LoopPuzzle, style: &GridStyle<'_>) -> Footprint {
    let width =
        |letter: char| style.fonts.width(&letter.to_string(), Face::Bold, style.smallest_type);
    let widest = puzzle.letters().into_iter().map(width).fold(0.0, f32::max);
    Footprint {
        columns: puzzle.size.width as f32,
        rows: puzzle.size.height as f32,
        smallest_cell: style.smallest_digit_cell().max(widest / WIDEST_CLUE_SHARE),
    }
}

pub(super) fn page(puzzle: &LoopPuzzle, view: View<'_>, style: &GridStyle<'_>) -> Frame {
    let mut frame = Frame::default();
    let outline = outline(loop_cells(view.solution), style);
    if view.theme.picture.is_some() {
        frame.fill(outline.clone(), style.shade);
    }
    if let Some(word) = view.theme.word.as_ref().filter(|word| word.spelling == Spelling::Straight)
    {
        style.shade_cells(&mut frame, word.cells.iter().copied());
    }
    match view.solution {
        Some(_) => style.rule_faintly(&mut frame, puzzle.size),
        None => style.rule(&mut frame, puzzle.size, |_, _| false),
    }
    let width = (LOOP_SHARE * style.cell).max(style.heavy);
    frame.stroke(outline, Stroke { width, colour: Colour::BLACK, corners: Corners::Round });
    for (cell, clue) in puzzle.placed_clues() {
        frame.text(style.given(clue.mark(), cell));
    }
    frame
}

fn loop_cells(solution: Option<&Solution>) -> &[Cell] {
    match solution {
        Some(Solution::Loop { cells, .. }) => cells,
        _ => &[],
    }
}

/// Each cell of a loop, between the one before it and the one after.
fn passages(cells: &[Cell]) -> impl Iterator<Item = [Cell; 3]> {
    let count = cells.len();
    (0..count).map(move |index| [index + count - 1, index, index + 1].map(|at| cells[at % count]))
}

/// The loop as one closed path with rounded corners.
fn outline(cells: &[Cell], style: &GridStyle<'_>) -> Path {
    let mut path = Path::default();
    let turns =
        |[before, _, after]: &[Cell; 3]| before.row != after.row && before.column != after.column;
    for passage in passages(cells).filter(turns) {
        let [before, corner, after] = passage.map(|cell| style.centre(cell));
        let towards = |to: Point, share: f32| {
            Point::new(corner.x + (to.x - corner.x) * share, corner.y + (to.y - corner.y) * share)
        };
        if path.0.is_empty() {
            path.move_to(towards(before, CORNER_SHARE));
        } else {
            path.line_to(towards(before, CORNER_SHARE));
        }
        let control = CORNER_SHARE * (1.0 - QUARTER_CIRCLE);
        path.curve_to(
            towards(before, control),
            towards(after, control),
            towards(after, CORNER_SHARE),
        );
    }
    if !path.0.is_empty() {
        path.close();
    }
    path
}

/// The grid with a space between its columns, and under it the letters' values.
pub(super) fn text(puzzle: &LoopPuzzle, solution: Option<&Solution>) -> String {
    let blank_row = || (0..2 * puzzle.size.width - 1).map(|at| if at % 2 == 0 { '·' } else { ' ' });
    let mut rows: Vec<Vec<char>> = vec![blank_row().collect(); puzzle.size.height];
    for (cell, clue) in puzzle.placed_clues() {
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
    let notes = solution.map(|solution| puzzle.solution_notes(solution)).unwrap_or_default();
    if !notes.is_empty() {
        lines.push(notes.join(", "));
    }
    lines.join("\n") + "\n"
}
