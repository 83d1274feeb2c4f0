//! A Nonogram on paper. Its numbers stand in lanes to the left and above; a solution is the picture
//! alone, which is what its reader compares.

use super::info::SMALLEST_SIDE;
use super::puzzle::NonogramPuzzle;
use super::text::{depth, numbers};
use crate::base::Cell;
use crate::drawing::{Colour, Face, Frame, GridStyle, Path, Point, Stroke};
use crate::genres::{Drawable, Footprint, View};

/// Cells between two heavy lines.
const GROUP: usize = 5;
/// Cells are only filled in, so 4.5 mm does where a digit needs 7.
const CELL_SHARE: f32 = 4.5 / 7.0;
/// The share of a cell's side that a number of two figures may take.
const NUMBER_ROOM: f32 = 0.86;
const NUMBER_SHARE: f32 = 0.56;
/// The smallest cell of a picture without numbers, in thin lines.
const LEAST_PIXEL: f32 = 6.0;
const INK: Colour = Colour::Grey(85);
const LANES: Colour = Colour::Grey(38);

/// The room for a number in a row, in thirds of a cell. A page is seldom too low, but often too narrow.
fn thirds(run: u8) -> usize {
    if run < 10 { 2 } else { 3 }
}

impl NonogramPuzzle {
    /// A grid that is too small for a picture is an example, whose solution must show the rules.
    fn has_numbers(&self, view: View<'_>) -> bool {
        view.solution.is_none() || self.size.width.max(self.size.height) < SMALLEST_SIDE
    }

    fn draw_numbers(&self, style: &GridStyle<'_>, frame: &mut Frame) {
        let (lead, size) = (self.lead(), style.type_size(NUMBER_SHARE));
        let (mut thin, mut heavy) = <(Path, Path)>::default();
        let upright: fn(usize, usize) -> Cell = |lane, at| Cell::new(at, lane);
        for (lines, first, depth, cell) in [
            (self.rows(), lead.row, lead.column, Cell::new as fn(usize, usize) -> Cell),
            (self.columns(), lead.column, lead.row, upright),
        ] {
            for line in 0..=lines.len() {
                let path =
                    if line % GROUP == 0 || line == lines.len() { &mut heavy } else { &mut thin };
                let [from, to] = [0, depth].map(|at| style.corner(cell(first + line, at)));
                path.add_line(from, to);
            }
        }
        let mut write =
            |run: u8, centre| frame.text(style.centred(run.to_string(), centre, Face::Bold, size));
        for (column, runs) in (lead.column..).zip(self.columns()) {
            for (row, &run) in (0..lead.row).rev().zip(numbers(runs).iter().rev()) {
                write(run, style.centre(Cell::new(row, column)));
            }
        }
        for (row, runs) in (lead.row..).zip(self.rows()) {
            let (mut right, y) = (style.corner(lead).x, style.centre(Cell::new(row, 0)).y);
            for &run in numbers(runs).iter().rev() {
                let width = thirds(run) as f32 * style.cell / 3.0;
                write(run, Point::new(right - width / 2.0, y));
                right -= width;
            }
        }
        let colour = if style.quiet == Colour::BLACK { style.quiet } else { LANES };
        frame.stroke(thin, Stroke { colour, ..style.thin_stroke() });
        frame.stroke(heavy, style.thin_stroke());
    }
}

impl Drawable for NonogramPuzzle {
    fn footprint(&self, view: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let widest = style.fonts.width("20", Face::Bold, style.smallest_type);
        let (lead, smallest_cell) = match self.has_numbers(view) {
            true => (self.lead(), widest / NUMBER_ROOM),
            false => (Cell::new(0, 0), LEAST_PIXEL * style.thin),
        };
        let (columns, rows) = (lead.column + self.size.width, lead.row + self.size.height);
        Footprint { columns: columns as f32, rows: rows as f32, smallest_cell }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut grid, mut frame) = <(Frame, Frame)>::default();
        if let Some(solution) = view.solution {
            let (cells, mut filled) = (self.size.cells(), Path::default());
            cells
                .filter(|&it| solution.digit(it) > 0)
                .for_each(|it| filled.add_rect(style.square(it)));
            style.rule_faintly(&mut grid, self.size);
            grid.fill(filled, INK);
        } else {
            let group = |cell: Cell| (cell.row / GROUP, cell.column / GROUP);
            style.rule(&mut grid, self.size, |one, other| group(one) != group(other));
        }
        if !self.has_numbers(view) {
            return grid;
        }
        self.draw_numbers(style, &mut frame);
        frame.place(grid, style.corner(self.lead()));
        frame
    }

    fn lead(&self) -> Cell {
        let width = |runs: &Vec<u8>| numbers(runs).iter().map(|&run| thirds(run)).sum::<usize>();
        let widest = self.rows().iter().map(width).max().unwrap_or(0);
        Cell::new(depth(self.columns()), widest.div_ceil(3))
    }

    fn cell_share(&self) -> f32 {
        CELL_SHARE
    }
}
