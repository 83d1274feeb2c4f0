//! A stage of a solve as a picture, with the sentence that goes with it.

use std::ops::Range;
use std::sync::Arc;

use super::tile::{Tile, solution_notes};
use crate::drawing::Frame;
use crate::genres::themes::Theme;
use crate::genres::{Clues, Diagram, Footprint, View};
use crate::puzzle::Puzzle;
use crate::solve::{Solution, Step};
use crate::spec::design::Look;
use crate::text::say;

pub(crate) static NO_THEME: Theme = Theme::NONE;

pub(crate) struct Figure {
    subject: Subject,
    pub footprint: Footprint,
    pub caption: String,
}

#[derive(Clone)]
enum Subject {
    Steps { clues: Arc<dyn Clues>, steps: Arc<[Step]>, span: Range<usize>, is_cut: bool },
    Grid(Arc<dyn Clues>, Option<Solution>, Theme),
}

impl Subject {
    fn with_tile<T>(&self, look: &Look, take: impl FnOnce(Tile<'_>) -> T) -> T {
        match self {
            Self::Steps { clues, steps, span, is_cut } => {
                let diagram = Diagram::folded(&**clues, &steps[span.clone()]);
                let diagram = if *is_cut { diagram.cut_close() } else { diagram };
                take(Tile::new(look, &diagram, View { solution: None, theme: &NO_THEME }))
            }
            Self::Grid(clues, solution, theme) => {
                take(Tile::new(look, &**clues, View { solution: solution.as_ref(), theme }))
            }
        }
    }
}

impl Figure {
    fn new(look: &Look, subject: Subject, caption: String) -> Arc<Self> {
        Arc::new(Self {
            footprint: subject.with_tile(look, |tile| tile.footprint),
            subject,
            caption,
        })
    }

    pub fn of_steps(
        look: &Look,
        clues: &Arc<dyn Clues>,
        steps: &Arc<[Step]>,
        span: Range<usize>,
        caption: String,
    ) -> Arc<Self> {
        Self::new(
            look,
            Subject::Steps {
                clues: Arc::clone(clues),
                steps: Arc::clone(steps),
                span,
                is_cut: false,
            },
            caption,
        )
    }

    pub fn of_grid(look: &Look, puzzle: &Puzzle, is_solved: bool) -> Arc<Self> {
        Self::of_clues(
            look,
            &puzzle.clues,
            is_solved.then_some(&puzzle.solution),
            &puzzle.labels.theme,
        )
    }

    pub fn of_clues(
        look: &Look,
        clues: &Arc<dyn Clues>,
        solution: Option<&Solution>,
        theme: &Theme,
    ) -> Arc<Self> {
        let name = say!(
            look.strings,
            if solution.is_some() { "book.rules.solution" } else { "book.rules.puzzle" }
        );
        let notes = solution.and_then(|solution| solution_notes(look, &**clues, solution));
        let caption = notes.map_or(name.clone(), |notes| format!("{name}\n{notes}"));
        Self::new(look, Subject::Grid(Arc::clone(clues), solution.cloned(), theme.clone()), caption)
    }

    /// With only the part of the grid that matters.
    pub fn cut_close(&self, look: &Look) -> Arc<Self> {
        let mut subject = self.subject.clone();
        if let Subject::Steps { is_cut, .. } = &mut subject {
            *is_cut = true;
        }
        Self::new(look, subject, self.caption.clone())
    }

    /// In words that need no picture.
    pub fn in_full(&self, look: &Look) -> String {
        match &self.subject {
            Subject::Steps { steps, span, .. } if span.len() == 1 => {
                steps[span.start].words(&look.strings).text
            }
            _ => self.caption.clone(),
        }
    }

    pub fn draw(&self, look: &Look, cell: f32) -> Frame {
        self.subject.with_tile(look, |tile| tile.draw(cell))
    }
}
