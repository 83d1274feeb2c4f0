//! A Kakuro on paper and in a terminal.
//!
//! Blocks are a light grey with black sums, which takes little ink and survives a photocopier.

use std::collections::BTreeMap;

use super::puzzle::{Direction, KakuroPuzzle};
use crate::base::Cell;
use crate::drawing::{Colour, Face, Frame, GridStyle, Path, Point, Text};
use crate::genres::{Drawable, Footprint, View, Writable};
use crate::solve::Solution;

const BLOCK_GREY: Colour = Colour::Grey(20);
/// A sum's type size, as a share of its cell.
const SUM_SHARE: f32 = 0.35;
const SUM_FACE: Face = Face::Bold;
/// The share of a cell's side that a sum's width and height together may take. The rest keeps it
/// clear of the cell's lines and of the diagonal.
const SUM_ROOM: f32 = 0.74;
/// Of the room that a sum leaves, the shares at the edge that faces its run and at the other edge.
const NEAR_GAP: f32 = 0.28;
const FAR_GAP: f32 = 0.38;
/// No sum that can be met is wider.
const WIDEST_SUM: &str = "44";

/// The across and down sums of each block that has any.
fn clues(puzzle: &KakuroPuzzle) -> BTreeMap<Cell, [Option<u64>; 2]> {
    let mut clues = BTreeMap::<Cell, [Option<u64>; 2]>::new();
    for run in &puzzle.runs {
        if let Some(cell) = run.stretch.clue_cell() {
            clues.entry(cell).or_default()[run.stretch.direction as usize] = Some(run.sum);
        }
    }
    clues
}

/// The width and height of the widest sum at a type size.
fn sum_box(style: &GridStyle<'_>, size: f32) -> (f32, f32) {
    (style.fonts.width(WIDEST_SUM, SUM_FACE, size), style.fonts.cap_height(SUM_FACE, size))
}

pub fn footprint(puzzle: &KakuroPuzzle, style: &GridStyle<'_>) -> Footprint {
    let (width, height) = sum_box(style, style.smallest_type);
    Footprint {
        columns: puzzle.field.size.width as f32,
        rows: puzzle.field.size.height as f32,
        smallest_cell: ((width + height) / SUM_ROOM).max(style.smallest_digit_cell()),
    }
}

pub fn frame(puzzle: &KakuroPuzzle, solution: Option<&Solution>, style: &GridStyle<'_>) -> Frame {
    let (field, clues) = (&puzzle.field, clues(puzzle));
    let (mut frame, mut blocks, mut diagonals) = <(Frame, Path, Path)>::default();
    for cell in field.size.cells().filter(|&cell| !field.is_white(cell)) {
        blocks.add_rect(style.square(cell));
    }
    for &cell in clues.keys() {
        let opposite = Cell::new(cell.row + 1, cell.column + 1);
        diagonals.add_line(style.corner(cell), style.corner(opposite));
    }
    frame.fill(blocks, BLOCK_GREY);
    frame.stroke(diagonals, style.thin_stroke());
    style.rule(&mut frame, field.size, |_, _| false);
    let setting = SumSetting::new(style);
    for (&cell, sums) in &clues {
        for (direction, sum) in Direction::BOTH.into_iter().zip(sums) {
            if let Some(sum) = sum {
                frame.text(setting.text(*sum, cell, direction, style));
            }
        }
    }
    if let Some(solution) = solution {
        field.white_cells().for_each(|cell| frame.text(style.given(solution.digit(cell), cell)));
    }
    frame
}

/// Where sums stand in their half of a block.
struct SumSetting {
    size: f32,
    /// The centres of an across and a down sum, from the block's top left corner.
    centres: [Point; 2],
}

impl SumSetting {
    fn new(style: &GridStyle<'_>) -> Self {
        let (unit_width, unit_height) = sum_box(style, 1.0);
        let size = style.type_size(SUM_SHARE.min(SUM_ROOM / (unit_width + unit_height)));
        let (width, height) = (size * unit_width, size * unit_height);
        let spare = style.cell - width - height;
        let (near, far) = (NEAR_GAP * spare, FAR_GAP * spare);
        let across = Point::new(style.cell - near - width / 2.0, far + height / 2.0);
        let down = Point::new(far + width / 2.0, style.cell - near - height / 2.0);
        Self { size, centres: [across, down] }
    }

    fn text(&self, sum: u64, cell: Cell, direction: Direction, style: &GridStyle<'_>) -> Text {
        let (corner, offset) = (style.corner(cell), self.centres[direction as usize]);
        let centre = Point::new(corner.x + offset.x, corner.y + offset.y);
        style.centred(sum.to_string(), centre, SUM_FACE, self.size)
    }
}

/// Each clue is written `down\across`.
pub fn text(puzzle: &KakuroPuzzle, solution: Option<&Solution>) -> String {
    let (field, clues) = (&puzzle.field, clues(puzzle));
    let half = puzzle.runs.iter().map(|run| run.sum.to_string().len()).fold(2, usize::max);
    let width = 2 * half + 1;
    let mark = |cell| match (clues.get(&cell), solution) {
        (Some(sums), _) => {
            let [across, down] = sums.map(|sum| sum.map_or(String::new(), |sum| sum.to_string()));
            format!("{down:#>half$}\\{across:#<half$}")
        }
        _ if !field.is_white(cell) => "#".repeat(width),
        (None, Some(solution)) => format!("{:^width$}", solution.digit(cell)),
        (None, None) => format!("{:^width$}", "."),
    };
    let marks: Vec<String> = field.size.cells().map(mark).collect();
    marks.chunks(field.size.width).map(|row| row.join(" ").trim_end().to_owned() + "\n").collect()
}

impl Writable for KakuroPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        text(self, solution)
    }

    fn to_line(&self, _: &str) -> Option<String> {
        super::address::write(self)
    }
}

impl Drawable for KakuroPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        footprint(self, style)
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        frame(self, view.solution, style)
    }
}
