//! The grid on a page, and in a terminal.

use super::puzzle::FutoshikiPuzzle;
use super::unequal;
use crate::base::Cell;
use crate::drawing::{Corners, Frame, GridStyle, Path, Point, Stroke};
use crate::genres::{Drawable, Footprint, Identified, View, Writable};
use crate::solve::Solution;

/// As shares of a cell: the gap between two, and half a sign's length, half its width and its line.
const GAP: f32 = 0.4;
const SIGN_REACH: f32 = 0.1;
const SIGN_SPREAD: f32 = 0.16;
const SIGN_LINE: f32 = 0.055;

impl Drawable for FutoshikiPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let side = self.side() as f32 * (1.0 + GAP) - GAP;
        Footprint { columns: side, rows: side, smallest_cell: style.smallest_digit_cell() }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (mut frame, [mut boxes, mut signs]) = (Frame::default(), <[Path; 2]>::default());
        self.size().cells().for_each(|cell| boxes.add_rect(self.square(cell, style)));
        let width = style.thin.max(style.heavy / 2.0);
        frame.stroke(boxes, Stroke { width, ..style.heavy_stroke() });
        for cells in self.sign_cells() {
            let [smaller, larger] = cells.map(|cell| self.square(cell, style).centre());
            let (x, y) =
                ((larger.x - smaller.x) / (1.0 + GAP), (larger.y - smaller.y) / (1.0 + GAP));
            let point = |along: f32, across: f32| {
                let along = (1.0 + GAP) / 2.0 + along;
                smaller + Point::new(along * x + across * y, along * y + across * x)
            };
            signs.add_line(point(SIGN_REACH, -SIGN_SPREAD), point(-SIGN_REACH, 0.0));
            signs.line_to(point(SIGN_REACH, SIGN_SPREAD));
        }
        let width = style.thin.max(SIGN_LINE * style.cell);
        frame.stroke(signs, Stroke { width, corners: Corners::Round, ..style.thin_stroke() });
        // The digits are set as in a grid without gaps, and then moved apart.
        let mut digits = Frame::default();
        self.givens.draw(&mut digits, view.solution, style);
        let is_written = |&cell: &Cell| view.solution.is_some() || self.givens.digit(cell) != 0;
        for (cell, digit) in self.size().cells().filter(is_written).zip(digits.items) {
            let Point { x, y } = style.corner(cell);
            frame.place(Frame { items: vec![digit] }, Point::new(GAP * x, GAP * y));
        }
        frame
    }

    fn gap(&self) -> f32 {
        GAP
    }
}

impl Writable for FutoshikiPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let side = self.side();
        let sign = |a: usize, b: usize, [less, more]: [char; 2]| match self.is_less(a, b) {
            true => less,
            false if self.is_less(b, a) => more,
            false => ' ',
        };
        let bar = "─".repeat(4 * side - 1);
        let mut text = format!("┌{bar}┐\n");
        for row in 0..side {
            let [mut cells, mut under] = [const { String::new() }; 2];
            for cell in row * side..(row + 1) * side {
                let mark = self.givens.mark(self.size().cell(cell), solution);
                cells += &format!(" {mark} {}", sign(cell, cell + 1, ['<', '>']));
                under += &format!(" {}  ", sign(cell, cell + side, ['^', 'v']));
            }
            for line in [cells, under].iter().take(side - row) {
                text += &format!("│{}│\n", &line[..4 * side - 1]);
            }
        }
        text + &format!("└{bar}┘")
    }

    fn to_line(&self, _: &str) -> Option<String> {
        Some(unequal::write(self))
    }
}
