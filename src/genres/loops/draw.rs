//! Loop puzzles on the page.

use super::LoopPuzzle;
use super::values::VALUES;
use crate::base::Cell;
use crate::drawing::{Colour, Corners, Face, Frame, GridStyle, Path, Point, Stroke};
use crate::genres::themes::Spelling;
use crate::genres::{Aid, Drawable, Footprint, View};
use crate::solve::Solution;

/// The loop's width, as a share of the cell.
const LOOP_SHARE: f32 = 0.14;
/// The radius of the loop's corners, as a share of the cell.
const CORNER_SHARE: f32 = 0.3;
/// How far along its tangents a Bézier curve's control points lie to make a quarter circle.
const QUARTER_CIRCLE: f32 = 0.552_284_8;
/// The most of a cell's width that a clue may take.
const WIDEST_CLUE_SHARE: f32 = 0.86;

impl Drawable for LoopPuzzle {
    fn footprint(&self, _view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let width =
            |letter: char| style.fonts.width(&letter.to_string(), Face::Bold, style.smallest_type);
        let widest = self.letters().into_iter().map(width).fold(0.0, f32::max);
        Footprint {
            columns: self.size.width as f32,
            rows: self.size.height as f32,
            smallest_cell: style.smallest_digit_cell().max(widest / WIDEST_CLUE_SHARE),
        }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let mut frame = Frame::default();
        let outline = outline(loop_cells(view.solution), style);
        let word = view.theme.word.as_ref().filter(|it| it.spelling != Spelling::Title);
        // Shaded cells beside a picture would be taken for parts of it.
        if view.theme.picture.is_some() && view.solution.is_some() {
            frame.fill(outline.clone(), style.shade);
        } else if let Some(word) = word {
            style.shade_cells(&mut frame, word.cells.iter().copied());
        }
        match view.solution {
            Some(_) => style.rule_faintly(&mut frame, self.size),
            None => style.rule(&mut frame, self.size, |_, _| false),
        }
        let width = (LOOP_SHARE * style.cell).max(style.heavy);
        frame.stroke(outline, Stroke { width, colour: Colour::BLACK, corners: Corners::Round });
        for (cell, clue) in self.placed_clues() {
            frame.text(style.given(clue.mark(), cell));
        }
        frame
    }

    fn aid(&self) -> Option<Aid> {
        let labels: Vec<String> = self.letters().iter().map(char::to_string).collect();
        let values = (0..VALUES).map(|value| value.to_string()).collect();
        (!labels.is_empty()).then_some(Aid::Table { labels, values })
    }

    fn solution_notes(&self, solution: &Solution) -> Vec<String> {
        let Solution::Loop { letters: Some(letters), .. } = solution else { return Vec::new() };
        letters.iter().map(|(letter, value)| format!("{letter} = {value}")).collect()
    }
}

pub(super) fn loop_cells(solution: Option<&Solution>) -> &[Cell] {
    match solution {
        Some(Solution::Loop { cells, .. }) => cells,
        _ => &[],
    }
}

/// Each cell of a loop, between the one before it and the one after.
pub(super) fn passages(cells: &[Cell]) -> impl Iterator<Item = [Cell; 3]> {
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
