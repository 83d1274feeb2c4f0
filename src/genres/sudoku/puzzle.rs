//! A Sudoku's givens, as the rest of the program sees them.

use serde::Serialize;

use super::board::Sheet;
use super::counter;
use super::shape::{LARGEST_SIDE, Shape};
use crate::base::{Cell, GridSize, Transform, fingerprint};
use crate::drawing::{Frame, GridStyle};
use crate::genres::{
    Drawable, Editable, ExtraClue, Footprint, GenreInfo, Identified, Provable, Solvable, View,
    Writable,
};
use crate::solve::digits::Givens;
use crate::solve::ladder::{self, Reach};
use crate::solve::{Budget, Explained, Explanation, Grade, Proof, Solution, Wording};
use crate::text::Strings;

#[derive(Serialize)]
pub(super) struct Puzzle {
    #[serde(skip)]
    pub shape: &'static Shape,
    #[serde(rename = "rows")]
    pub givens: Givens,
}

impl Puzzle {
    pub fn new(shape: &'static Shape, digits: Vec<u8>) -> Self {
        Self { shape, givens: Givens { size: shape.size(), digits } }
    }

    fn sheet(&self) -> Sheet {
        Sheet::new(self.shape, &self.givens.digits)
    }
}

impl Identified for Puzzle {
    fn genre(&self) -> &'static GenreInfo {
        &super::INFO
    }

    fn size(&self) -> GridSize {
        self.givens.size
    }

    /// A byte for each cell: 0 if it is empty, else its digit's rank in order of appearance.
    fn fingerprint(&self) -> u64 {
        let keeps_boxes = |turn: &Transform| self.shape.box_size.is_square() || !turn.transposes();
        fingerprint::of("sudoku", Transform::all().filter(keeps_boxes), |transform, bytes| {
            let (mut names, mut named) = ([0; LARGEST_SIDE + 1], 0);
            transform.reading_order(self.size()).for_each(|cell| {
                let digit = usize::from(self.givens.digit(cell));
                let is_new = u8::from((digit != 0) & (names[digit] == 0));
                named += is_new;
                names[digit] += is_new * named;
                bytes.push(names[digit]);
            });
        })
    }
}

impl Provable for Puzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        counter::prove(self.shape, &self.givens.digits, budget)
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
        Some(ExtraClue { description, clues: Box::new(Self { shape: self.shape, givens }) })
    }
}

impl Writable for Puzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        self.givens.to_text(solution, self.shape.box_size).join("\n")
    }

    fn to_line(&self) -> Option<String> {
        Some(self.givens.to_line())
    }
}

impl Drawable for Puzzle {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let side = self.shape.side as f32;
        Footprint { columns: side, rows: side, smallest_cell: style.smallest_digit_cell() }
    }

    fn draw(&self, view: View<'_>, style: &GridStyle<'_>) -> Frame {
        let mut frame = Frame::default();
        style.rule(&mut frame, self.size(), |a, b| self.shape.box_of(a) != self.shape.box_of(b));
        self.givens.draw(&mut frame, view.solution, style);
        frame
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

/// The cells of a line that holds nothing but digits and blanks, and enough of them for a grid.
pub(super) fn read_marks(line: &str) -> Option<Vec<u8>> {
    let line = line.replace('…', "...");
    let marks = line.chars().filter(|mark| !mark.is_whitespace());
    let digits: Vec<u8> = marks.map(Givens::read_mark).collect::<Option<_>>()?;
    (digits.len() > LARGEST_SIDE).then_some(digits)
}

pub(super) fn from_digits(digits: Vec<u8>) -> Option<Puzzle> {
    let shape = Shape::of(digits.len().isqrt())?;
    (digits.len() == shape.size().area()).then(|| Puzzle::new(shape, digits))
}
