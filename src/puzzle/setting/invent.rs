//! A solution for a draft that states none and has many.

use crate::base::{Cell, Random};
use crate::genres::Clues;
use crate::solve::{Budget, Proof, Solution};

const BUDGET_PER_CLUE: u64 = 50_000;
const CLUES_TRIED_PER_CELL: usize = 6;

/// Adds random clues that leave a solution, until only one is left. So it is one that clues can
/// single out, which the counter's first seldom is. `known` are two of the draft's solutions.
pub(super) fn invent(
    draft: &dyn Clues,
    known: &[Solution; 2],
    random: &mut Random,
    budget: &mut Budget,
) -> Option<Solution> {
    let (size, mut known) = (draft.size(), known.clone());
    let mut puzzle = draft.with_clues(&[], &known[0]);
    for _ in 0..CLUES_TRIED_PER_CELL * size.area() {
        let differences = known[0].differences(&known[1]);
        let cell: Cell = match random.pick(&differences).copied().filter(|_| random.chance(1, 2)) {
            Some(cell) => *random.pick(&size.neighbours(cell).chain([cell]).collect::<Vec<_>>())?,
            None => size.cell(random.below(size.area())),
        };
        let mut extras = puzzle.with_each_clue(cell);
        extras.extend(known.iter().filter_map(|solution| puzzle.with_clue(cell, solution)));
        if extras.is_empty() {
            continue;
        }
        let extra = extras.swap_remove(random.below(extras.len())).clues;
        if !budget.spend(size.area() as u64) {
            return None;
        }
        match budget.lend(BUDGET_PER_CLUE, &mut |budget| extra.prove(budget)) {
            Proof::Unique(solution) => return Some(solution),
            Proof::Multiple(first, second) => (puzzle, known) = (extra, [first, second]),
            Proof::None | Proof::Undecided => {}
        }
    }
    None
}
