//! Counts a Kakuro's solutions, up to two, by a search that shares nothing with the ladder.
//!
//! It branches where runs have failed most often, and starts again with a longer leash when a pass
//! fails too often, so that one bad early choice in a large grid cannot use up the budget.

mod support;

use self::support::{ANY_DIGIT, DIGITS, Domain, Family};
use crate::genres::Provable;
use crate::genres::kakuro::puzzle::{Direction, KakuroPuzzle};
use crate::solve::{Budget, Proof, Solution};

/// The failures allowed in the first pass. Each later pass is allowed half as many again.
const FIRST_LEASH: u64 = 100;
/// A look at the whole grid costs a unit of the budget for this many cells.
const CELLS_PER_UNIT: usize = 150;

pub fn prove(puzzle: &KakuroPuzzle, budget: &mut Budget) -> Proof {
    if puzzle.runs.iter().any(|run| run.stretch.length > DIGITS) {
        return Proof::None;
    }
    let mut search = Search::new(puzzle, budget);
    let mut leash = FIRST_LEASH;
    while search.pass(leash) == Outcome::LeashEnded {
        leash += leash / 2;
    }
    let width = puzzle.field.size.width;
    let solutions = search.solutions.into_iter().map(|digits| Solution::of_digits(&digits, width));
    Proof::new(solutions, budget)
}

struct Constraint {
    cells: Vec<usize>,
    goal: Family,
    sum: u64,
    direction: Direction,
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
    fn new(puzzle: &KakuroPuzzle, budget: &'a mut Budget) -> Self {
        let field = &puzzle.field;
        let constraints = puzzle.runs.iter().map(|run| Constraint {
            cells: run.stretch.cells().map(|cell| field.size.index(cell)).collect(),
            goal: Family::adding_to(run.sum),
            sum: run.sum,
            direction: run.stretch.direction,
            failures: 0,
            is_waiting: true,
        });
        Self {
            constraints: constraints.collect(),
            through: puzzle.runs_through(),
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
        while self.propagate() && self.is_balanced() {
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
        let digits: Vec<u8> = self.domains.iter().copied().map(highest_digit).collect();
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

    /// Whether each area of open cells needs as much across as down, as it must if they all have
    /// both their sums. No single run shows this, so a search would be slow to notice.
    fn is_balanced(&mut self) -> bool {
        self.budget.spend((self.domains.len() / CELLS_PER_UNIT) as u64);
        let (mut seen, mut area) = (vec![false; self.constraints.len()], Vec::new());
        for start in 0..seen.len() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            area.clear();
            area.push(start);
            let (mut needs, mut is_closed, mut visited) = ([0; 2], true, 0);
            while let Some(run) = area.get(visited).map(|&run| &self.constraints[run]) {
                visited += 1;
                needs[run.direction as usize] += run.sum;
                for &cell in &run.cells {
                    if self.domains[cell].is_power_of_two() {
                        needs[run.direction as usize] -=
                            u64::from(highest_digit(self.domains[cell]));
                    } else if let [Some(across), Some(down)] = self.through[cell] {
                        let runs = [across, down].into_iter();
                        area.extend(runs.filter(|&run| !std::mem::replace(&mut seen[run], true)));
                    } else {
                        is_closed = false;
                    }
                }
            }
            if is_closed && needs[0] != needs[1] {
                area.iter().for_each(|&run| self.constraints[run].failures += 1);
                return false;
            }
        }
        true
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

/// 0 for a block.
fn highest_digit(domain: Domain) -> u8 {
    (Domain::BITS - domain.leading_zeros()) as u8
}

/// The median of a domain, which leaves both of a cell's runs the most room.
fn middle_digit(domain: Domain) -> Domain {
    let upper = (0..domain.count_ones() / 2).fold(domain, |rest, _| rest & (rest - 1));
    upper & upper.wrapping_neg()
}

impl Provable for KakuroPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        prove(self, budget)
    }
}
