//! What the counter knows of each cell.

use crate::genres::calcudoku::puzzle::{LARGEST_SIDE, MOST_CELLS};

/// For each cell, bit `d` is set while it may hold the digit `d`.
pub(super) type Domains = [u16; MOST_CELLS];

/// Rows, then columns.
pub(super) const MOST_LINES: usize = 2 * LARGEST_SIDE;

pub(super) fn is_single(domain: u16) -> bool {
    domain & domain.wrapping_sub(1) == 0
}
