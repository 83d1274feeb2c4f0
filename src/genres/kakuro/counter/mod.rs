//! Counts a Kakuro's solutions, up to two, by a search that shares nothing with the ladder.
//!
//! It branches where runs have failed most often, and starts again with a longer leash when a pass
//! fails too often, so that one bad early choice in a large grid cannot use up the budget.

mod support;

use self::support::{ANY_DIGIT, DIGITS, Domain, Family};
use super::puzzle::Puzzle;
use crate::logic::{Budget, Proof, Solution};

/// The failures allowed in the first pass. Each later pass is allowed half as many again.
const FIRST_LEASH: u64 = 100;
/// Choosing a cell costs a unit of the budget for this many cells looked at.
const CELLS_PER_UNIT: usize = 200;

pub fn prove(puzzle: &Puzzle, budget: &mut Budget) -> Proof {
    let through = puzzle.runs_through();
    if puzzle.runs.iter().any(|run| run.stretch.length > DIGITS) || !is_balanced(puzzle, &through) {
        return Proof::None;
    }
    let mut search = Search::new(puzzle, through, budget);
    let mut leash = FIRST_LEASH;
    while search.pass(leash) == Outcome::LeashEnded {
        leash += leash / 2;
    }
    let width = puzzle.field.size.width;
    let solutions = search.solutions.into_iter().map(|digits| Solution::of_digits(&digits, width));
    Proof::new(solutions, budget)
}

/// Where every cell of a connected area has both its sums, the across and down totals must agree.
/// One mistyped sum breaks this, and a search would be slow to notice.
fn is_balanced(puzzle: &Puzzle, through: &[[Option<usize>; 2]]) -> bool {
    let mut seen = vec![false; puzzle.runs.len()];
    (0..puzzle.runs.len()).all(|start| {
        let (mut totals, mut is_closed, mut waiting) = ([0_u128; 2], true, vec![start]);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut seen[index], true) {
                let run = puzzle.runs[index];
                totals[run.stretch.direction as usize] += u128::from(run.sum);
                for cell in run.stretch.cells() {
                    let crossing = through[puzzle.field.size.index(cell)];
                    is_closed &= !crossing.contains(&None);
                    waiting.extend(crossing.into_iter().flatten());
                }
            }
        }
        !is_closed || totals[0] == totals[1]
    })
}

struct Constraint {
    cells: Vec<usize>,
    goal: Family,
    failures: u64,
    is_waiting: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    /// Everything below this point has been seen.
    Exhausted,
    LeashEnded,
    /// There are two solutions, or the budget is spent.
    Over,
}

struct Search<'a> {
    constraints: Vec<Constraint>,
    through: Vec<[Option<usize>; 2]>,
    /// Empty for a block.
    domains: Vec<Domain>,
    /// The domains that were narrowed, as they were before.
    trail: Vec<(usize, Domain)>,
    /// The digit that each cell last had. Trying it first keeps the parts that already worked.
    remembered: Vec<Domain>,
    waiting: Vec<usize>,
    leash: u64,
    solutions: Vec<Vec<u8>>,
    budget: &'a mut Budget,
}

impl<'a> Search<'a> {
    fn new(puzzle: &Puzzle, through: Vec<[Option<usize>; 2]>, budget: &'a mut Budget) -> Self {
        let field = &puzzle.field;
        let constraints = puzzle.runs.iter().map(|run| Constraint {
            cells: run.stretch.cells().map(|cell| field.size.index(cell)).collect(),
            goal: Family::adding_to(run.sum),
            failures: 0,
            is_waiting: true,
        });
        Self {
            constraints: constraints.collect(),
            through,
            domains: field.white.iter().map(|&white| if white { ANY_DIGIT } else { 0 }).collect(),
            trail: Vec::new(),
            remembered: vec![0; field.size.area()],
            waiting: (0..puzzle.runs.len()).collect(),
            leash: 0,
            solutions: Vec::new(),
            budget,
        }
    }

    /// Searches from the top. Digits refuted there stay refuted for the passes that follow.
    fn pass(&mut self, leash: u64) -> Outcome {
        self.leash = leash;
        self.explore()
    }

    fn explore(&mut self) -> Outcome {
        while self.propagate() {
            if !self.budget.spend(1 + (self.domains.len() / CELLS_PER_UNIT) as u64) {
                return Outcome::Over;
            }
            if self.leash == 0 {
                return Outcome::LeashEnded;
            }
            let Some(cell) = self.most_troubled_cell() else { return self.record_solution() };
            let (domain, mark) = (self.domains[cell], self.trail.len());
            let digit = match self.remembered[cell] & domain {
                0 => middle_digit(domain),
                digit => digit,
            };
            self.restrict(cell, digit);
            let outcome = self.explore();
            for (cell, earlier) in self.trail.drain(mark..).rev() {
                self.domains[cell] = earlier;
            }
            if outcome != Outcome::Exhausted {
                return outcome;
            }
            self.restrict(cell, domain & !digit);
        }
        self.leash = self.leash.saturating_sub(1);
        Outcome::Exhausted
    }

    fn record_solution(&mut self) -> Outcome {
        let digit = |domain: &Domain| (Domain::BITS - domain.leading_zeros()) as u8;
        let digits: Vec<u8> = self.domains.iter().map(digit).collect();
        if !self.solutions.contains(&digits) {
            self.solutions.push(digits);
        }
        if self.solutions.len() < 2 { Outcome::Exhausted } else { Outcome::Over }
    }

    /// The open cell with the fewest digits for each failure of its runs.
    fn most_troubled_cell(&self) -> Option<usize> {
        let open = self.domains.iter().enumerate().filter(|(_, domain)| domain.count_ones() > 1);
        let weighed = open.map(|(cell, domain)| {
            let runs = self.through[cell].into_iter().flatten();
            let weight: u64 = runs.map(|run| 1 + self.constraints[run].failures).sum();
            (cell, u64::from(domain.count_ones()), weight)
        });
        weighed.min_by(|a, b| (a.1 * b.2).cmp(&(b.1 * a.2))).map(|best| best.0)
    }

    fn restrict(&mut self, cell: usize, domain: Domain) {
        self.trail.push((cell, std::mem::replace(&mut self.domains[cell], domain)));
        if domain.is_power_of_two() {
            self.remembered[cell] = domain;
        }
        for run in self.through[cell].into_iter().flatten() {
            if !std::mem::replace(&mut self.constraints[run].is_waiting, true) {
                self.waiting.push(run);
            }
        }
    }

    /// Narrows the waiting runs until none is left; false if one of them cannot be filled.
    fn propagate(&mut self) -> bool {
        let mut is_possible = true;
        while let Some(run) = self.waiting.pop() {
            is_possible = is_possible && self.narrow(run);
            self.constraints[run].is_waiting = false;
        }
        is_possible
    }

    fn narrow(&mut self, run: usize) -> bool {
        let Constraint { cells, goal, failures, .. } = &mut self.constraints[run];
        let mut narrowed = [0; DIGITS];
        let narrowed = &mut narrowed[..cells.len()];
        narrowed.iter_mut().zip(cells).for_each(|(domain, cell)| *domain = self.domains[*cell]);
        self.budget.spend(narrowed.len() as u64 / 4);
        if !support::narrow(narrowed, *goal) {
            *failures += 1;
            return false;
        }
        for (position, &domain) in narrowed.iter().enumerate() {
            let cell = self.constraints[run].cells[position];
            if domain != self.domains[cell] {
                self.restrict(cell, domain);
            }
        }
        true
    }
}

/// The median of a domain, which leaves both of a cell's runs the most room.
fn middle_digit(domain: Domain) -> Domain {
    let upper = (0..domain.count_ones() / 2).fold(domain, |rest, _| rest & (rest - 1));
    upper & upper.wrapping_neg()
}
