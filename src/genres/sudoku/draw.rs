//! The grid on a page, and in a terminal.

use super::puzzle::SudokuPuzzle;
use crate::drawing::{Frame, GridStyle};
use crate::genres::{Drawable, Footprint, Identified, View, Writable, puzzlink, solo};
use crate::solve::Solution;

impl Drawable for SudokuPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let side = self.shape.side as f32;
        let widest = self.symbols().of(self.shape.side as u8).to_string();
        Footprint { columns: side, rows: side, smallest_cell: style.smallest_cell_for(&widest) }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let mut frame = Frame::default();
        let box_of = |cell| self.shape.houses.box_of(self.size().index(cell));
        style.rule(&mut frame, self.size(), |a, b| box_of(a) != box_of(b));
        self.givens.draw_in(self.symbols(), &mut frame, view.solution, style);
        frame
    }

    fn digit_name(&self, digit: u8) -> String {
        self.symbols().of(digit).to_string()
    }
}

impl Writable for SudokuPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        self.givens.to_text(self.symbols(), solution, self.shape.box_size).join("\n")
    }

    fn to_line(&self, format: &str) -> Option<String> {
        Some(match format {
            solo::FORMAT => self.to_solo(),
            puzzlink::FORMAT => self.to_address(),
            _ => self.givens.to_line(),
        })
    }
}
