//! Counts solutions exhaustively, sharing nothing with the ladder.
//!
//! The rules are stated as constraints on true-or-false variables, and searched with clause
//! learning, which copes with large sparse grids where plain backtracking repeats its mistakes.

mod constraints;
mod model;
mod search;

use model::Model;
use search::Search;

use super::LoopPuzzle;
use super::values::VALUES;
use crate::genres::Provable;
use crate::solve::{Budget, Proof};

impl Provable for LoopPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        if self.letters().len() > VALUES {
            return Proof::None;
        }
        let (mut model, constraints) = Model::new(self);
        let mut search = Search::new(constraints);
        search.require(model.some_cell());
        let mut solutions = Vec::new();
        while solutions.len() < 2 && search.solve(budget, |truth, cut| model.find_split(truth, cut))
        {
            solutions.push(model.solution(search.truth()));
            // The loop fixes the letters, and no other loop has all the links of this one.
            search.require(model.another_loop(search.truth()));
        }
        Proof::new(solutions, budget)
    }
}
