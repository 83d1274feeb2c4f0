//! The grid on a page, and in a terminal.

use super::lines::{SIDE, SIZE, USES};
use super::puzzle::HanenPuzzle;
use crate::base::Cell;
use crate::drawing::{Face, Frame, GridStyle};
use crate::genres::{Aid, Drawable, Footprint, View, Writable};
use crate::solve::Solution;
use crate::solve::sums::DIGITS;

/// A sum's type size, as a share of a cell.
const SUM_SHARE: f32 = 0.46;

/// The largest share at which two digits still stand clear of their neighbours.
const LARGEST_SUM_SHARE: f32 = 0.66;

impl Drawable for HanenPuzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let (side, smallest_cell) = ((SIDE + 1) as f32, style.smallest_type / LARGEST_SUM_SHARE);
        Footprint { columns: side, rows: side, smallest_cell }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let mut frame = Frame::default();
        style.rule(&mut frame, SIZE, |_, _| false);
        self.givens.draw(&mut frame, view.solution, style);
        let rows = (0..SIDE).map(|row| (self.row_sums[row], Cell::new(row, SIDE)));
        let columns = (0..SIDE).map(|column| (self.column_sums[column], Cell::new(SIDE, column)));
        for (sum, cell) in rows.chain(columns) {
            let size = style.type_size(SUM_SHARE);
            frame.text(style.centred(sum.to_string(), style.centre(cell), Face::Bold, size));
        }
        frame
    }

    fn aid(&self) -> Option<Aid> {
        Some(Aid::Tally { labels: DIGITS.iter().map(|d| d.to_string()).collect(), boxes: USES })
    }
}

impl Writable for HanenPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let rule = "───".repeat(SIDE);
        let mut text = format!("┌{rule}─┐\n");
        for (row, sum) in self.row_sums.iter().enumerate() {
            let mark = |column| format!("  {}", self.givens.mark(Cell::new(row, column), solution));
            text += &format!("│{} │ {sum}\n", (0..SIDE).map(mark).collect::<String>());
        }
        text + &format!("└{rule}─┘\n {}", self.column_sums.map(|sum| format!(" {sum:>2}")).concat())
    }
}
