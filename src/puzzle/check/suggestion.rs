//! A clue that would mend a puzzle with several solutions.

use serde::Serialize;

use crate::base::Cell;
use crate::genres::{Clues, ExtraClue, Redrawn};
use crate::solve::{Budget, Proof, Solution};
use crate::text::Strings;

/// Bounds the whole search at a few seconds.
const MOST_CLUES_TRIED: usize = 250;
const BUDGET_PER_CLUE: Budget = Budget::new(10_000);

#[derive(Serialize)]
pub(super) struct Suggestion {
    pub clue: String,
    pub cell: Cell,
    /// Whether the puzzle is then unique. If not, the clue only tells the two solutions apart.
    pub settles: bool,
}

/// If `first` `is_stated` by the setter, only a clue that is true of it will do.
pub(super) fn suggest(
    clues: &dyn Clues,
    first: &Solution,
    second: &Solution,
    is_stated: bool,
) -> Option<Suggestion> {
    if let Some(redrawn) = clues.redrawn(first, None) {
        let Redrawn { solution, changed, .. } = redrawn.ok()?;
        let change = |&cell: &Cell| {
            format!(
                "{} cell at {cell}",
                if solution.digit(cell) > 0 { "a filled" } else { "an empty" }
            )
        };
        let clue = Strings::built_in().all_of(changed.iter().map(change)) + " to the first picture";
        return Some(Suggestion { clue, cell: *changed.first()?, settles: true });
    }
    let differences = first.differences(second);
    let distance = |cell: &Cell| {
        let to =
            |other: &Cell| cell.row.abs_diff(other.row).max(cell.column.abs_diff(other.column));
        differences.iter().map(to).min()
    };
    let mut cells: Vec<Cell> = clues.size().cells().collect();
    cells.sort_by_cached_key(distance);

    // A clue that is true of both solutions settles nothing.
    let telling = cells.iter().flat_map(|&cell| {
        let [ours, theirs] = [first, second].map(|solution| clues.with_clue(cell, solution));
        let is_shared =
            matches!((&ours, &theirs), (Some(a), Some(b)) if a.description == b.description);
        [ours, theirs.filter(|_| !is_stated)]
            .into_iter()
            .flatten()
            .filter(move |_| !is_shared)
            .map(move |extra| (cell, extra))
    });
    let telling: Vec<(Cell, ExtraClue)> = telling.take(MOST_CLUES_TRIED).collect();
    // A clue that neither solution has may still leave a third one alone.
    let others = cells
        .iter()
        .flat_map(|&cell| clues.with_each_clue(cell).into_iter().map(move |extra| (cell, extra)));
    let others: Vec<(Cell, ExtraClue)> =
        others.take(if is_stated { 0 } else { MOST_CLUES_TRIED }).collect();

    let is_unique =
        |clues: &dyn Clues| matches!(clues.prove(&mut BUDGET_PER_CLUE.clone()), Proof::Unique(_));
    let settling = telling.iter().chain(&others).find(|(_, extra)| is_unique(&*extra.clues));
    let (cell, extra) = settling.or(telling.first())?;
    Some(Suggestion { clue: extra.description.clone(), cell: *cell, settles: settling.is_some() })
}
