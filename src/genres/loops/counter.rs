//! Counts solutions exhaustively, sharing nothing with the ladder: one loop, and what the clues say
//! of the cells that it visits.

use std::collections::BTreeMap;

use super::values::VALUES;
use super::{Clue, Kind, LoopPuzzle};
use crate::genres::Provable;
use crate::solve::loops::Circuit;
use crate::solve::search::{Constraints, Literal};
use crate::solve::{Budget, Proof, Solution};

/// For each letter, that it has each value.
type Letters = BTreeMap<char, [Literal; VALUES]>;

impl Provable for LoopPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        if self.letters().len() > VALUES {
            return Proof::None;
        }
        let mut rules = Constraints::new();
        let circuit = Circuit::new(self.size, &|cell| self.clues[cell].is_none(), &mut rules);
        let letters = self.state_clues(&circuit.visits, &mut rules);
        circuit.prove(rules, budget, &|cells, truth| {
            let value = |equals: &[Literal]| equals.iter().position(|&is| truth[is]).unwrap_or(0);
            let values = letters.iter().map(|(&letter, equals)| (letter, value(equals) as u8));
            Solution::of_loop(cells, (self.kind == Kind::Lettered).then(|| values.collect()))
        })
    }
}

impl LoopPuzzle {
    fn state_clues(&self, visits: &[Literal], rules: &mut Constraints) -> Letters {
        let (mut letters, mut thresholds) = (Letters::new(), BTreeMap::new());
        for letter in self.letters() {
            let (equals, is_under) = state_letter(rules);
            letters.insert(letter, equals);
            thresholds.insert(letter, is_under);
        }
        for value in 0..VALUES {
            rules.at_most(1, &letters.values().map(|equals| equals[value]).collect::<Vec<_>>());
        }
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        let mut counted = Vec::new();
        for (cell, clue) in self.placed_clues() {
            counted.clear();
            for row in near(cell.row, self.size.height) {
                let visits = &visits[row * self.size.width..][near(cell.column, self.size.width)];
                counted.extend(visits.iter().filter(|&&visit| visit != Literal::FALSE));
            }
            match clue {
                Clue::Number(number) => rules.exactly(number.into(), &counted),
                Clue::Letter(letter) => {
                    // A letter is under as many of 1 to 8 as it is short of 8.
                    counted.extend(thresholds[&letter]);
                    rules.exactly(VALUES - 1, &counted);
                }
            }
        }
        letters
    }
}

/// That a new letter equals each of 0 to 8, and that it is under each of 1 to 8.
fn state_letter(rules: &mut Constraints) -> ([Literal; VALUES], [Literal; VALUES - 1]) {
    let equals = std::array::from_fn(|_| rules.variable());
    let is_under: [Literal; VALUES - 1] = std::array::from_fn(|_| rules.variable());
    for (value, &is_equal) in equals.iter().enumerate() {
        let is_less = value.checked_sub(1).map_or(Literal::FALSE, |below| is_under[below]);
        let is_at_most = is_under.get(value).copied().unwrap_or(Literal::TRUE);
        rules.any([!is_less, is_at_most]);
        rules.any([!is_equal, is_at_most]);
        rules.any([!is_equal, !is_less]);
        rules.any([is_equal, is_less, !is_at_most]);
    }
    (equals, is_under)
}
