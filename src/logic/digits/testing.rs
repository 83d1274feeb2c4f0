//! Drawn positions for the tests of techniques.

use std::sync::Arc;

use super::{Candidates, DigitSet, Houses};

/// Narrows `grid` to a drawing with a word for each cell: `.` leaves the cell as it is, `=4` fills
/// it, `124` keeps only those candidates, and `-12` takes those away.
pub fn mark(grid: &mut Candidates, drawing: &str) {
    for (cell, word) in drawing.split_whitespace().enumerate() {
        let digits: DigitSet = word.chars().filter_map(|c| Some(c.to_digit(10)? as u8)).collect();
        match word.as_bytes()[0] {
            b'=' => grid.place(cell, digits.single().unwrap()),
            b'.' | b'-' => drop(grid.eliminate(cell, digits)),
            _ => drop(grid.restrict(cell, digits)),
        }
    }
}

/// A Latin square, marked as `drawing` shows.
pub fn latin(side: usize, drawing: &str) -> Candidates {
    let digits = DigitSet::up_to(side as u8);
    let mut grid = Candidates::new(Arc::new(Houses::lines(side, digits)), digits);
    mark(&mut grid, drawing);
    grid
}
