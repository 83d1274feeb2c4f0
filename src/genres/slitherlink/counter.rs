//! Counts solutions exhaustively, sharing nothing with the ladder: one loop through the dots, with
//! as many edges at each clue as it says.

use super::lattice::dots;
use super::puzzle::SlitherPuzzle;
use crate::genres::Provable;
use crate::solve::loops::Circuit;
use crate::solve::search::Constraints;
use crate::solve::{Budget, Proof, Solution};

impl Provable for SlitherPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        let mut rules = Constraints::new();
        let circuit = Circuit::new(dots(self.size), &|_| true, &mut rules);
        for (cell, clue) in self.placed_clues() {
            rules.exactly(clue.into(), &circuit.links_round(cell));
        }
        circuit.prove(rules, budget, &|corners, _| Solution::of_outline(corners))
    }
}
