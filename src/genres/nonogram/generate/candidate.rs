//! A finished canvas as a puzzle.

use crate::genres::nonogram::mend::Canvas;
use crate::genres::themes::Theme;
use crate::genres::{Candidate, Solvable};
use crate::solve::ladder::Reach;

pub(super) fn of(canvas: &Canvas, name: &str) -> Candidate {
    let (clues, theme) = (canvas.puzzle(), Theme { picture: Some(name.to_owned()), ..Theme::NONE });
    Candidate {
        grade: clues.grade(Reach::FULL),
        clues: Box::new(clues),
        solution: canvas.solution(),
        theme,
    }
}
