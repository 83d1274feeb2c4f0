//! Sudoku's techniques beyond the singles of [`crate::solve::digits`].

pub(super) mod chains;
pub(super) mod locked;
pub(super) mod patterns;
pub(super) mod xyz_wing;

pub(super) use chains::Chain;
pub(super) use locked::Locked;
pub(super) use xyz_wing::XyzWing;

#[cfg(test)]
use super::board::{Move, Sheet};

/// The sentences of the moves that `find` sees in a drawn position.
#[cfg(test)]
fn found(side: usize, find: fn(&mut Sheet, &mut Vec<Move>), drawing: &str) -> Vec<String> {
    let mut sheet = Sheet::new(super::shape::Shape::of(side).unwrap(), &[]);
    crate::solve::digits::testing::mark(&mut sheet.grid, drawing);
    let mut moves = Vec::new();
    find(&mut sheet, &mut moves);
    let strings = crate::text::Strings::built_in();
    moves.iter().map(|step| sheet.describe(step, strings).text).collect()
}
