//! The exhaustive count of solutions. It shares no deductions with the ladder.
//!
//! It guesses a digit, strikes out what the lines and cages then forbid, and backtracks. It guesses
//! first where the most dead ends have been, and starts again now and then with what it has learnt
//! about that, so that one unlucky first guess cannot use up the budget.

mod arithmetic;
mod domains;
#[cfg(test)]
mod tests;

use self::arithmetic::Rule;
use self::domains::{Domains, MOST_LINES, is_single};
use super::puzzle::{CalcudokuPuzzle, LARGEST_SIDE, MOST_CELLS};
use crate::genres::Provable;
use crate::solve::{Budget, Proof, Solution};

const GUESSES_BEFORE_FIRST_RESTART: u64 = 200;
/// How many digits can be tried in a cage for one unit of the budget.
const WORK_PER_UNIT: u64 = 100;

impl Provable for CalcudokuPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        prove(self, &|_| true, budget)
    }
}

/// Only the cages whose positions `is_kept` passes have their clues.
pub(super) fn prove(
    puzzle: &CalcudokuPuzzle,
    is_kept: &dyn Fn(usize) -> bool,
    budget: &mut Budget,
) -> Proof {
    let cages = puzzle.cages.iter().enumerate();
    let rules: Vec<Rule> =
        cages.map(|(position, cage)| Rule::new(cage, puzzle).binding(is_kept(position))).collect();
    let mut search = Search::new(puzzle.side, &rules, budget);
    let mut start = [0; MOST_CELLS];
    start[..puzzle.side * puzzle.side].fill((2 << puzzle.side) - 2);
    let mut guesses = GUESSES_BEFORE_FIRST_RESTART;
    if search.propagate(&mut start) {
        loop {
            search.guesses_left = guesses;
            if search.explore(start) || search.found.len() > 1 || search.budget.is_spent() {
                break;
            }
            guesses *= 4;
        }
    }
    Proof::new(search.found, budget)
}

/// Where a cell stands: its row and column among the lines, and its cage.
#[derive(Clone, Copy, Default)]
struct Spot {
    lines: [u8; 2],
    cage: u8,
}

struct Search<'a> {
    side: usize,
    rules: &'a [Rule],
    spots: [Spot; MOST_CELLS],
    /// The lines and cages that have changed since they were last looked at, a bit for each.
    stale_lines: u32,
    stale_cages: [u64; MOST_CELLS.div_ceil(64)],
    /// How many dead ends each line and each cage has caused.
    line_failures: [u32; MOST_LINES],
    cage_failures: [u32; MOST_CELLS],
    /// Scratch space for what a cage allows in each of its cells.
    allowed: Domains,
    /// The cell whose guess failed last. It is tried first until one of its guesses holds.
    culprit: Option<usize>,
    guesses_left: u64,
    work: u64,
    budget: &'a mut Budget,
    found: Vec<Solution>,
}

impl<'a> Search<'a> {
    fn new(side: usize, rules: &'a [Rule], budget: &'a mut Budget) -> Self {
        let mut spots = [Spot::default(); MOST_CELLS];
        let mut stale_cages = [0; MOST_CELLS.div_ceil(64)];
        for (cage, rule) in rules.iter().enumerate() {
            stale_cages[cage / 64] |= 1 << (cage % 64);
            for member in &rule.members {
                spots[usize::from(member.cell)] = Spot { lines: member.lines, cage: cage as u8 };
            }
        }
        Self {
            side,
            rules,
            spots,
            stale_lines: 0,
            stale_cages,
            line_failures: [0; MOST_LINES],
            cage_failures: [0; MOST_CELLS],
            allowed: [0; MOST_CELLS],
            culprit: None,
            guesses_left: 0,
            work: 0,
            budget,
            found: Vec::new(),
        }
    }

    /// Looks at every way to finish `domains`; false if it stopped early.
    fn explore(&mut self, mut domains: Domains) -> bool {
        while let Some(cell) = self.most_troubled_cell(&domains) {
            let units = 1 + std::mem::take(&mut self.work) / WORK_PER_UNIT;
            if self.guesses_left == 0 || !self.budget.spend(units) {
                return false;
            }
            self.guesses_left -= 1;
            let digit = 1 << domains[cell].ilog2();
            let mut guessed = domains;
            self.narrow(&mut guessed, cell, digit);
            let holds = self.propagate(&mut guessed);
            self.culprit = (!holds).then_some(cell);
            if holds && !self.explore(guessed) {
                return false;
            }
            self.narrow(&mut domains, cell, !digit);
            if !self.propagate(&mut domains) {
                return true;
            }
        }
        let cells = &domains[..self.side * self.side];
        let digits: Vec<u8> = cells.iter().map(|domain| domain.ilog2() as u8).collect();
        let solution = Solution::of_digits(&digits, self.side);
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        self.found.len() < 2
    }

    /// The open cell with the most dead ends around it for each digit that it may hold.
    fn most_troubled_cell(&self, domains: &Domains) -> Option<usize> {
        if self.culprit.is_some_and(|cell| !is_single(domains[cell])) {
            return self.culprit;
        }
        let (mut best, mut best_failures, mut best_digits) = (None, 0, 1);
        for (cell, &domain) in domains[..self.side * self.side].iter().enumerate() {
            if is_single(domain) {
                continue;
            }
            let Spot { lines, cage } = self.spots[cell];
            let [row, column] = lines.map(|line| self.line_failures[usize::from(line)]);
            let failures = u64::from(1 + row + column + self.cage_failures[usize::from(cage)]);
            let digits = u64::from(domain.count_ones());
            if failures * best_digits > best_failures * digits {
                (best, best_failures, best_digits) = (Some(cell), failures, digits);
            }
        }
        best
    }

    /// Keeps only `allowed` in `cell`; false if that leaves nothing.
    fn narrow(&mut self, domains: &mut Domains, cell: usize, allowed: u16) -> bool {
        if domains[cell] & !allowed != 0 {
            domains[cell] &= allowed;
            let Spot { lines: [row, column], cage } = self.spots[cell];
            self.stale_lines |= 1 << row | 1 << column;
            self.stale_cages[usize::from(cage / 64)] |= 1 << (cage % 64);
        }
        domains[cell] != 0
    }

    /// Looks at stale lines and cages until there are none; false at a dead end.
    fn propagate(&mut self, domains: &mut Domains) -> bool {
        loop {
            let failures = if self.stale_lines != 0 {
                let line = self.stale_lines.trailing_zeros() as usize;
                self.stale_lines &= self.stale_lines - 1;
                if self.revise_line(domains, line) {
                    continue;
                }
                &mut self.line_failures[line]
            } else if let Some(word) = self.stale_cages.iter().position(|&word| word != 0) {
                let cage = 64 * word + self.stale_cages[word].trailing_zeros() as usize;
                if self.revise_cage(domains, cage) {
                    continue;
                }
                &mut self.cage_failures[cage]
            } else {
                return true;
            };
            *failures += 1;
            self.stale_lines = 0;
            self.stale_cages.fill(0);
            return false;
        }
    }

    fn cells_of(&self, line: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (first, stride) = match line.checked_sub(LARGEST_SIDE) {
            None => (line * self.side, 1),
            Some(column) => (column, self.side),
        };
        (0..self.side).map(move |along| first + along * stride)
    }

    /// Each digit stands in the line exactly once.
    fn revise_line(&mut self, domains: &mut Domains, line: usize) -> bool {
        self.work += self.side as u64 / 2;
        let (mut placed, mut clashes, mut once, mut twice, mut open) = (0, 0, 0, 0, 0);
        for domain in self.cells_of(line).map(|cell| domains[cell]) {
            let single = if is_single(domain) { domain } else { 0 };
            clashes |= placed & single;
            placed |= single;
            open |= domain ^ single;
            twice |= once & domain;
            once |= domain;
        }
        if clashes != 0 || once != (2 << self.side) - 2 {
            return false;
        }
        if open & (placed | !twice) == 0 {
            return true;
        }
        self.cells_of(line).all(|cell| match domains[cell] & !twice {
            _ if is_single(domains[cell]) => true,
            0 => self.narrow(domains, cell, !placed),
            only_here => is_single(only_here) && self.narrow(domains, cell, only_here),
        })
    }

    /// The cage makes its target, and what it must put in a line stands nowhere else in that line.
    fn revise_cage(&mut self, domains: &mut Domains, cage: usize) -> bool {
        let rule = &self.rules[cage];
        let revision = rule.revise(domains, &mut self.allowed);
        self.work += revision.work;
        let (word, bit) = (cage / 64, 1 << (cage % 64));
        self.stale_cages[word] &= !bit;
        let is_possible = rule.members.iter().all(|member| {
            let cell = usize::from(member.cell);
            self.narrow(domains, cell, self.allowed[cell])
        });
        // Mere bounds may leave a cage full but wrong, so after them it stays stale if it changed.
        if revision.is_exact {
            self.stale_cages[word] &= !bit;
        }
        is_possible
            && revision.claims().all(|(line, digits)| {
                self.cells_of(line).all(|cell| {
                    usize::from(self.spots[cell].cage) == cage
                        || self.narrow(domains, cell, !digits)
                })
            })
    }
}
