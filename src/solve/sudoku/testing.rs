//! Drawn positions for the tests of techniques.

use std::sync::Arc;

use crate::solve::digits::testing::mark;
use crate::solve::digits::{Candidates, DigitSet, Houses};
use crate::solve::sudoku::SudokuMove;
use crate::text::Strings;

/// The sentences of the moves that `find` sees in a drawn position.
pub fn found<M: Into<SudokuMove>>(
    side: usize,
    find: fn(&Candidates, &mut dyn FnMut(M)),
    drawing: &str,
) -> Vec<String> {
    let mut grid = Candidates::new(Arc::new(Houses::boxed(side)), DigitSet::up_to(side as u8));
    mark(&mut grid, drawing);
    let mut texts = Vec::new();
    find(&grid, &mut |step| texts.push(step.into().describe(&grid, Strings::built_in()).text));
    texts
}
