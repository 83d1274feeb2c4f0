//! One drawn line, for the tests of techniques.

use std::sync::Arc;

use super::{DIGITS, SumStep};
use crate::base::GridSize;
use crate::solve::digits::testing::mark;
use crate::solve::digits::{Candidates, DigitSet, HouseKind, Houses};
use crate::text::Strings;

/// A grid of one row, drawn as [`mark`] reads it.
pub fn row(drawing: &str) -> Candidates {
    let width = drawing.split_whitespace().count();
    let mut houses = Houses::new(GridSize { width, height: 1 });
    houses.add(HouseKind::Row, 0..width, DigitSet::EMPTY);
    let mut grid = Candidates::new(Arc::new(houses), DIGITS);
    mark(&mut grid, drawing);
    grid
}

/// The wording and cases of the step that `find` sees in a drawn row, and the row afterwards.
pub fn step(
    find: fn(&mut Candidates, &[u8], &mut Vec<SumStep>),
    sum: u8,
    drawing: &str,
) -> Option<(String, u32, String)> {
    let (mut grid, mut steps) = (row(drawing), Vec::new());
    find(&mut grid, &[sum], &mut steps);
    let step = steps.pop()?;
    let (wording, cases) = (step.describe(&grid, "row 1", Strings::built_in()), step.cases(&grid));
    step.apply(&mut grid);
    assert!(!step.is_open(&grid));
    let word = |cell| match grid.digit(cell) {
        Some(digit) => format!("={digit}"),
        None => grid.options(cell).iter().map(|digit| digit.to_string()).collect(),
    };
    let words: Vec<String> = grid.houses()[0].cells().map(word).collect();
    Some((wording.text, cases, words.join(" ")))
}
