//! Any genre's step as a picture, made from its position, its cells and its facts alone.
//!
//! The cells that it uses are shaded. What was known is light, and what it finds is bold and
//! black: ringed where it is so, and struck out where it is not.

mod digits;
mod margin;
mod paper;
mod pen;
mod track;

use self::margin::Margin;
use self::paper::Paper;
use super::themes::Theme;
use super::{Clues, Drawable, Footprint, View};
use crate::base::Cell;
use crate::drawing::{Frame, GridStyle, Point};
use crate::solve::{Fact, Position, Step};

const BLANK: View<'_> = View { solution: None, theme: &Theme { word: None, picture: None } };

pub(crate) struct Diagram<'a> {
    puzzle: &'a dyn Clues,
    before: Position,
    uses: Vec<Cell>,
    finds: Vec<Fact>,
}

impl<'a> Diagram<'a> {
    pub fn new(puzzle: &'a dyn Clues, step: &Step) -> Self {
        Self { puzzle, before: step.before(), uses: step.uses(), finds: step.finds() }
    }

    /// One diagram for consecutive `steps`: the position before the first, and all that they find.
    pub fn folded(puzzle: &'a dyn Clues, steps: &[Step]) -> Self {
        if let [step] = steps {
            return Self::new(puzzle, step);
        }
        let before = steps.first().map(Step::before).unwrap_or_default();
        Self {
            puzzle,
            before,
            uses: Vec::new(),
            finds: steps.iter().flat_map(Step::finds).collect(),
        }
    }
}

/// Whatever the view, a diagram shows neither the solution nor the theme, whose shade would look
/// like the step's.
impl Drawable for Diagram<'_> {
    fn footprint(&self, _: View<'_>, style: &GridStyle<'_>) -> Footprint {
        let grid = self.puzzle.footprint(BLANK, style);
        let margin = Margin::new(&self.before, &self.finds, grid.columns);
        let smallest = digits::smallest_cell(&self.before, style).max(margin.smallest_cell(style));
        let smallest_cell = grid.smallest_cell.max(smallest);
        Footprint { rows: grid.rows + margin.rows, smallest_cell, ..grid }
    }

    fn draw(&self, _: View<'_>, style: &GridStyle<'_>) -> Frame {
        let (blank, grid) = (self.puzzle.draw(BLANK, style), self.puzzle.footprint(BLANK, style));
        let mut frame = Frame::default();
        let paper = Paper::of(&blank, style);
        paper::shade(blank, &self.uses, style, &mut frame);
        digits::draw(&self.before, &self.uses, &self.finds, &paper, style, &mut frame);
        track::draw(&self.before, &self.finds, &paper, style, &mut frame);
        let margin = Margin::new(&self.before, &self.finds, grid.columns).draw(style);
        frame.place(margin, Point::new(0.0, grid.rows * style.cell));
        frame
    }
}
