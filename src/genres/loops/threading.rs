//! Finds a loop through exactly some cells, where a drawing leaves its links unsaid.

use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::solve::Budget;

/// In cells looked at. A drawing whose links follow from its cells takes a few thousand.
const BUDGET: Budget = Budget::new(5_000_000);

/// For each cell, by its position among the loop's, the cells that it may still be linked to.
type Ways = Vec<Vec<usize>>;

/// `cells`, which are in reading order, in the order of a loop. `joins` says whether a cell may be
/// linked to its neighbour on the right or below.
pub(super) fn thread(
    size: GridSize,
    cells: &[Cell],
    joins: &dyn Fn(Cell, Cell) -> bool,
) -> Result<Vec<Cell>> {
    let refusal = |message: String| {
        Error::input(Code::BadSolution, message)
            .help("draw one closed loop, with `+`, `-` and `|` or with ╭ ╮ ╰ ╯ ─ │, and `.` off it")
    };
    let ways_from = |&cell: &Cell| {
        let joined = size.neighbours(cell).filter(|&next| joins(cell.min(next), cell.max(next)));
        joined.filter_map(|next| cells.binary_search(&next).ok()).collect()
    };
    let ways: Ways = cells.iter().map(ways_from).collect();
    if let Some(end) = ways.iter().position(|ways| ways.len() < 2) {
        return Err(refusal(format!("the loop breaks off at {}", cells[end])));
    }
    let mut budget = BUDGET;
    match search(ways, &mut budget) {
        Some(order) => Ok(order.into_iter().map(|position| cells[position]).collect()),
        None if budget.is_spent() => {
            Err(refusal("the drawing leaves too many links unsaid".into()))
        }
        None => Err(refusal("the drawing is not one loop".into())),
    }
}

fn search(start: Ways, budget: &mut Budget) -> Option<Vec<usize>> {
    let mut untried = vec![start];
    while let Some(mut ways) = untried.pop() {
        if !settle(&mut ways, budget) || !hangs_together(&ways) {
            continue;
        }
        let Some(open) = ways.iter().position(|ways| ways.len() > 2) else {
            return Some(walk(&ways));
        };
        for dropped in ways[open].clone() {
            let mut fewer = ways.clone();
            unlink(&mut fewer, open, dropped);
            untried.push(fewer);
        }
    }
    None
}

fn unlink(ways: &mut Ways, a: usize, b: usize) {
    ways[a].retain(|&other| other != b);
    ways[b].retain(|&other| other != a);
}

/// A cell with two ways takes both, so one between two such has no others. False if that fails.
fn settle(ways: &mut Ways, budget: &mut Budget) -> bool {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        if !budget.spend(ways.len() as u64 + 1) {
            return false;
        }
        for cell in 0..ways.len() {
            let taken = ways[cell].iter().filter(|&&next| ways[next].len() == 2).count();
            if ways[cell].len() < 2 || taken > 2 {
                return false;
            }
            let spare = ways[cell].iter().find(|&&next| ways[next].len() > 2);
            if let Some(&spare) = spare.filter(|_| taken == 2) {
                unlink(ways, cell, spare);
                has_changed = true;
            }
        }
    }
    true
}

fn hangs_together(ways: &Ways) -> bool {
    let (mut is_reached, mut next) = (vec![false; ways.len()], vec![0]);
    while let Some(cell) = next.pop() {
        if is_reached.get_mut(cell).is_some_and(|reached| !std::mem::replace(reached, true)) {
            next.extend(&ways[cell]);
        }
    }
    !ways.is_empty() && !is_reached.contains(&false)
}

fn walk(ways: &Ways) -> Vec<usize> {
    let onward = |&(before, cell): &(usize, usize)| {
        Some((cell, *ways[cell].iter().find(|&&next| next != before)?))
    };
    std::iter::successors(Some((ways[0][1], 0)), onward)
        .take(ways.len())
        .map(|step| step.1)
        .collect()
}
