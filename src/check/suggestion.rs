//! A clue that would mend a puzzle with several solutions.

use serde::Serialize;

use crate::genres::Clues;
use crate::logic::{Budget, Cell, Proof, Solution};

/// Bounds the whole search at a few seconds.
const MOST_CLUES_TRIED: usize = 200;
const BUDGET_PER_CLUE: Budget = Budget::new(20_000);

#[derive(Serialize)]
pub(super) struct Suggestion {
    pub clue: String,
    pub cell: Cell,
    /// Whether the puzzle is then unique. If not, the clue only tells the two solutions apart.
    pub settles: bool,
}

pub(super) fn suggest(
    clues: &dyn Clues,
    first: &Solution,
    second: &Solution,
) -> Option<Suggestion> {
    let differences = first.differences(second);
    let distance = |cell: &Cell| {
        let to =
            |other: &Cell| cell.row.abs_diff(other.row).max(cell.column.abs_diff(other.column));
        differences.iter().map(to).min()
    };
    let mut cells: Vec<Cell> = clues.size().cells().collect();
    cells.sort_by_cached_key(distance);

    // A clue that is true of both solutions settles nothing.
    let telling = cells.into_iter().flat_map(|cell| {
        let [ours, theirs] = [first, second].map(|solution| clues.with_clue(cell, solution));
        let is_shared =
            matches!((&ours, &theirs), (Some(a), Some(b)) if a.description == b.description);
        [ours, theirs]
            .into_iter()
            .flatten()
            .filter(move |_| !is_shared)
            .map(move |extra| (cell, extra))
    });
    let mut partial = None;
    for (cell, extra) in telling.take(MOST_CLUES_TRIED) {
        let settles = matches!(extra.clues.prove(&mut BUDGET_PER_CLUE.clone()), Proof::Unique(_));
        let suggestion = Suggestion { clue: extra.description, cell, settles };
        if settles {
            return Some(suggestion);
        }
        partial.get_or_insert(suggestion);
    }
    partial
}
