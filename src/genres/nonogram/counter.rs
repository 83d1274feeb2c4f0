//! The rules as constraints for the shared search, which knows none of the ladder's techniques.
//!
//! Besides a variable for each cell, there is one for "this run has begun by this cell". A cell is
//! filled if some run has begun by it and had not a run's length earlier, and empty between two.

use super::puzzle::NonogramPuzzle;
use crate::genres::Provable;
use crate::solve::search::{Constraints, Literal, Search};
use crate::solve::{Budget, Proof, Solution};

impl Provable for NonogramPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        // A search would need very long to find that out.
        if self.unequal_totals().is_some() {
            return Proof::None;
        }
        self.prove_lines(&Vec::from_iter(0..self.line_count()), budget)
    }
}

impl NonogramPuzzle {
    /// The filled cells that the rows ask for, and those that the columns do, if they differ.
    pub fn unequal_totals(&self) -> Option<[usize; 2]> {
        let totals = [self.rows(), self.columns()]
            .map(|lines| lines.iter().flatten().map(|&run| usize::from(run)).sum());
        (totals[0] != totals[1]).then_some(totals)
    }

    /// Counts the pictures that meet the clues of `lines`.
    pub fn prove_lines(&self, lines: &[usize], budget: &mut Budget) -> Proof {
        let mut constraints = Constraints::new();
        let cells: Vec<Literal> = self.size.cells().map(|_| constraints.variable()).collect();
        for &line in lines {
            let own: Vec<Literal> =
                self.cells(line).map(|cell| cells[self.size.index(cell)]).collect();
            budget.spend(own.len() as u64);
            state_line(self.runs(line), &own, &mut constraints);
        }
        let (mut search, mut solutions) = (Search::new(constraints), Vec::new());
        while solutions.len() < 2 && search.solve(budget, |_, _| 0) {
            let truth = search.truth();
            let pixels: Vec<u8> = cells.iter().map(|&cell| truth[cell].into()).collect();
            solutions.push(Solution::of_digits(&pixels, self.size.width));
            search.require(
                cells.iter().map(|&cell| if truth[cell] { !cell } else { cell }).collect(),
            );
        }
        Proof::new(solutions, budget)
    }
}

fn state_line(runs: &[u8], cells: &[Literal], constraints: &mut Constraints) {
    let needed: usize = runs.iter().map(|&run| usize::from(run) + 1).sum();
    let Some(slack) = (cells.len() + 1).checked_sub(needed) else {
        return constraints.any([Literal::FALSE]);
    };
    // For each cell, whether the run before has ended ahead of it.
    let (mut has_ended, mut earliest) = (vec![Literal::TRUE; cells.len()], 0);
    for run in runs.iter().map(|&run| usize::from(run)) {
        let mut has_begun = vec![Literal::TRUE; cells.len()];
        has_begun[..earliest].fill(Literal::FALSE);
        has_begun[earliest..][..slack].fill_with(|| constraints.variable());
        for (at, &cell) in cells.iter().enumerate() {
            if at > 0 {
                constraints.any([!has_begun[at - 1], has_begun[at]]);
                constraints.any([!has_begun[at], has_ended[at - 1]]);
            }
            constraints.any([!has_ended[at], has_begun[at], !cell]);
        }
        has_ended[..run].fill(Literal::FALSE);
        has_ended[run..].copy_from_slice(&has_begun[..cells.len() - run]);
        for (at, &cell) in cells.iter().enumerate() {
            constraints.any([!has_begun[at], has_ended[at], cell]);
        }
        earliest += run + 1;
    }
    has_ended.iter().zip(cells).for_each(|(&ended, &cell)| constraints.any([!ended, !cell]));
}
