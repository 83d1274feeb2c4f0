//! A Han'en's sums and givens, as the rest of the program sees them.

use serde::Serialize;

use super::board::Sheet;
use super::counter;
use super::lines::{PERFECT_SUM, SIDE, SIZE, Sums, USES};
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::drawing::{Face, Frame, GridStyle};
use crate::genres::{
    Aid, Drawable, Editable, ExtraClue, Footprint, GenreInfo, Identified, Provable, Solvable, View,
    Writable,
};
use crate::solve::digits::Givens;
use crate::solve::ladder::{self, Reach};
use crate::solve::sums::DIGITS;
use crate::solve::{Budget, Explained, Explanation, Grade, Proof, Solution, Wording};
use crate::text::Strings;

/// A sum's type size, as a share of a cell.
const SUM_SHARE: f32 = 0.46;
/// The largest share at which two digits still stand clear of their neighbours.
const LARGEST_SUM_SHARE: f32 = 0.66;

#[derive(Clone, Serialize)]
pub(super) struct Puzzle {
    #[serde(rename = "rows")]
    pub givens: Givens,
    pub row_sums: [u16; SIDE],
    pub column_sums: [u16; SIDE],
}

impl Puzzle {
    pub fn new(digits: Vec<u8>, sums: &Sums) -> Self {
        let [row_sums, column_sums] =
            [0, SIDE].map(|first| std::array::from_fn(|line| sums[first + line].into()));
        Self { givens: Givens { size: SIZE, digits }, row_sums, column_sums }
    }

    /// A sum too large for a byte is as impossible as the largest that fits.
    fn sums(&self) -> Sums {
        let sums = [self.row_sums, self.column_sums];
        std::array::from_fn(|line| sums[line / SIDE][line % SIDE].try_into().unwrap_or(u8::MAX))
    }

    pub fn is_perfect(&self) -> bool {
        self.sums().iter().all(|&sum| sum == PERFECT_SUM)
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.sums(), &self.givens.digits)
    }
}

impl Identified for Puzzle {
    fn genre(&self) -> &'static GenreInfo {
        &super::INFO
    }

    fn size(&self) -> GridSize {
        SIZE
    }

    /// Three bytes for each cell: its digit or 0, and the sums across and down through it.
    fn fingerprint(&self) -> u64 {
        let sums = self.sums();
        fingerprint::of("hanen", Transform::all(), |transform, bytes| {
            for cell in transform.reading_order(SIZE) {
                let (row, column) = (sums[cell.row], sums[SIDE + cell.column]);
                let (across, down) =
                    if transform.transposes() { (column, row) } else { (row, column) };
                bytes.extend([self.givens.digit(cell), across, down]);
            }
        })
    }
}

impl Provable for Puzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(&self.sums(), &self.givens.digits, budget)
    }
}

impl Solvable for Puzzle {
    fn grade(&self, reach: Reach) -> Grade {
        Grade::of(&mut self.sheet(), reach)
    }

    fn explain(&self) -> Explanation {
        Explanation::of(self.sheet())
    }

    fn stall(&self) -> Vec<Cell> {
        ladder::climbed(self.sheet()).grid.empty_cells()
    }
}

impl Editable for Puzzle {
    fn with_clue(&self, cell: Cell, solution: &Solution) -> Option<ExtraClue> {
        let (givens, description) = self.givens.with_digit(cell, solution)?;
        Some(ExtraClue { description, clues: Box::new(Self { givens, ..*self }) })
    }
}

impl Writable for Puzzle {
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

impl Drawable for Puzzle {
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

impl Explained for Sheet {
    fn position(&self) -> crate::solve::Position {
        self.grid.position()
    }

    fn words(&self, step: &Self::Move, strings: &Strings) -> Wording {
        self.describe(step, strings)
    }
}
