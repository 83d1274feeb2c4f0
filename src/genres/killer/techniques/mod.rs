//! What Killer Sudoku adds to the techniques of Sudoku and of sums.

pub(super) mod claims;
pub(super) mod confined;
pub(super) mod leftovers;
pub(super) mod neighbours;
