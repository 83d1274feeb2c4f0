//! The fewest clues of a puzzle that have no solution between them.
//!
//! Taking away each clue that is not needed gives a set with none to spare, but another may be
//! smaller. Every conflict has a clue outside each set that can be solved, so the smallest set
//! that meets all known such remainders is tried: it is a conflict, or it gives a new remainder.

use crate::base::Cell;
use crate::genres::Clues;
use crate::solve::{Budget, Proof};
use crate::text::Strings;

const BUDGET_FOR_ANY: Budget = Budget::new(5_000_000);
const BUDGET_FOR_SMALLEST: Budget = Budget::new(2_000_000);
const BUDGET_PER_PROOF: u64 = 200_000;
/// About this many remainders are looked at in a microsecond.
const LOOKS_PER_UNIT: usize = 16;

/// The cells of the clues, in reading order. None if the fault is in clues that have no cell.
pub(crate) fn cells(clues: &dyn Clues) -> Vec<Cell> {
    let all = clues.clue_cells();
    let mut search = Search { clues, count: all.len(), budget: BUDGET_FOR_ANY };
    let any = search.without_spares();
    search.budget = BUDGET_FOR_SMALLEST;
    let smallest = search.smaller_than(any.len()).unwrap_or(any);
    let mut cells: Vec<Cell> = smallest.into_iter().map(|clue| all[clue]).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The same as a sentence.
pub(crate) fn in_words(clues: &dyn Clues) -> String {
    if let Some(words) = clues.conflict_in_words(&|| cells(clues)) {
        return words;
    }
    match cells(clues)[..] {
        [] => "It has none even without the clues in its cells.".to_owned(),
        [cell] => format!("The clue at {cell} cannot be met."),
        ref cells => {
            format!("The clues at {} conflict.", Strings::built_in().cells(cells.iter().copied()))
        }
    }
}

/// Clues are known by their positions among [`clue_cells`](crate::genres::Editable::clue_cells).
struct Search<'a> {
    clues: &'a dyn Clues,
    count: usize,
    budget: Budget,
}

impl Search<'_> {
    /// `None` if the budget runs out first.
    fn conflicts(&mut self, kept: &[usize]) -> Option<bool> {
        if !self.budget.spend(self.clues.size().area() as u64 / 2) {
            return None;
        }
        match self.budget.lend(BUDGET_PER_PROOF, &mut |budget| self.clues.prove_with(kept, budget))
        {
            Proof::Undecided => None,
            proof => Some(proof == Proof::None),
        }
    }

    /// Halves go first, then quarters, and so on down to single clues.
    fn without_spares(&mut self) -> Vec<usize> {
        let mut kept: Vec<usize> = (0..self.count).collect();
        let strides =
            std::iter::successors(Some(self.count.max(1)), |&it| (it > 1).then(|| it.div_ceil(2)));
        for stride in strides {
            let mut needed = 0;
            while needed < kept.len() {
                let fewer = [&kept[..needed], &kept[kept.len().min(needed + stride)..]].concat();
                if self.conflicts(&fewer) == Some(true) { kept = fewer } else { needed += stride }
            }
        }
        kept
    }

    fn smaller_than(&mut self, known: usize) -> Option<Vec<usize>> {
        let (mut remainders, mut size) = (Vec::new(), 0);
        while size < known && !self.budget.is_spent() {
            let mut chosen = Vec::new();
            if !self.meet(&remainders, size, &mut chosen, &mut vec![false; self.count]) {
                size += 1;
            } else if self.conflicts(&chosen)? {
                return Some(chosen);
            } else {
                let mut remainder = Vec::new();
                let others: Vec<usize> =
                    (0..self.count).filter(|clue| !chosen.contains(clue)).collect();
                self.grow(&mut chosen, &others, &mut remainder);
                remainders.push(remainder);
            }
        }
        None
    }

    /// Adds to `solvable` as many of `others` as leave it so, and the rest to `remainder`.
    fn grow(&mut self, solvable: &mut Vec<usize>, others: &[usize], remainder: &mut Vec<usize>) {
        if self.conflicts(&[solvable, others].concat()) == Some(false) {
            solvable.extend(others);
        } else if others.len() <= 1 {
            remainder.extend(others);
        } else {
            let (first, second) = others.split_at(others.len() / 2);
            self.grow(solvable, first, remainder);
            self.grow(solvable, second, remainder);
        }
    }

    /// Whether `chosen` can be made to meet every remainder, with `size` clues and none `barred`.
    fn meet(
        &mut self,
        remainders: &[Vec<usize>],
        size: usize,
        chosen: &mut Vec<usize>,
        barred: &mut [bool],
    ) -> bool {
        let missed =
            remainders.iter().filter(|clues| !clues.iter().any(|clue| chosen.contains(clue)));
        let Some(narrowest) =
            missed.min_by_key(|clues| clues.iter().filter(|&&clue| !barred[clue]).count())
        else {
            return true;
        };
        let work = 1 + remainders.len() * (1 + chosen.len()) / LOOKS_PER_UNIT;
        if !self.budget.spend(work as u64) || chosen.len() == size {
            return false;
        }
        let open: Vec<usize> = narrowest.iter().copied().filter(|&clue| !barred[clue]).collect();
        let is_met = open.iter().any(|&clue| {
            chosen.push(clue);
            barred[clue] = true;
            self.meet(remainders, size, chosen, barred) || chosen.pop().is_none()
        });
        open.iter().for_each(|&clue| barred[clue] = false);
        is_met
    }
}
