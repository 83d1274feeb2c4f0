//! The exhaustive search, over the digits of each cell and the digit set of each line.

use std::ops::ControlFlow::{self, Break, Continue};

use super::lines::{CELLS, COLUMNS, Census, LINES, ROWS, SIDE, Sums, USES, triples};
use super::puzzle::HanenPuzzle;
use crate::base::Random;
use crate::genres::Provable;
use crate::solve::digits::{DigitSet, Slots};
use crate::solve::sums::DIGITS;
use crate::solve::{Budget, Proof, Solution};

/// A choice is of a line's triple or, after those, of a cell's digit.
const CHOICES: usize = LINES + CELLS;
/// The charge for one branch of the search.
const BRANCH_COST: u64 = 2;
/// Filling a grid takes far less than this, unless its sums leave few ways or none.
const FILLING_BUDGET: Budget = Budget::new(400);

pub(super) fn prove(sums: &Sums, givens: &[u8], budget: &mut Budget) -> Proof {
    let mut solutions = Vec::new();
    let visit = |digits: [u8; CELLS]| {
        solutions.push(Solution::of_digits(&digits, SIDE));
        if solutions.len() < 2 { Continue(()) } else { Break(()) }
    };
    Search { sums, budget, choose: Slots::lowest, visit, failures: [0; CHOICES] }.run(givens);
    Proof::new(solutions, budget)
}

/// Whether `givens` are shown to have one solution.
pub(super) fn is_unique(sums: &Sums, givens: &[u8]) -> bool {
    matches!(prove(sums, givens, &mut Budget::BRIEF.clone()), Proof::Unique(_))
}

/// A random grid with these sums, if one is soon found.
pub(super) fn fill(sums: &Sums, random: &mut Random) -> Option<[u8; CELLS]> {
    let mut found = None;
    let choose = |choices: Slots| choices.iter().nth(random.below(choices.len()));
    let visit = |digits| {
        found = Some(digits);
        Break(())
    };
    Search { sums, budget: &mut FILLING_BUDGET.clone(), choose, visit, failures: [0; CHOICES] }
        .run(&[]);
    found
}

struct Search<'a, C, V> {
    sums: &'a Sums,
    budget: &'a mut Budget,
    /// Which of the untried choices comes next.
    choose: C,
    visit: V,
    /// How often each choice has failed at once. Making those first brings a hidden dead end to the
    /// top, where it is met once instead of under every arrangement of the rest.
    failures: [u32; CHOICES],
}

impl<C, V> Search<'_, C, V>
where
    C: FnMut(Slots) -> Option<usize>,
    V: FnMut([u8; CELLS]) -> ControlFlow<()>,
{
    fn run(&mut self, givens: &[u8]) {
        let total = |sums: &[u8]| sums.iter().map(|&sum| u32::from(sum)).sum::<u32>();
        if self.sums.chunks(SIDE).any(|sums| total(sums) != USES as u32 * DIGITS.sum()) {
            return;
        }
        let mut state = State {
            cells: [DIGITS; CELLS],
            lines: self.sums.map(|sum| LineState {
                triples: Slots::first(triples(sum).len()),
                held: DigitSet::EMPTY,
                allowed: DIGITS,
            }),
            stale: Slots::first(LINES),
        };
        for (cell, &given) in givens.iter().enumerate().filter(|(_, given)| **given != 0) {
            state.cells[cell] = DigitSet::only(given);
        }
        if state.propagate(self.sums).is_some() {
            let _ = self.descend(state);
        }
    }

    fn descend(&mut self, state: State) -> ControlFlow<()> {
        let lines = state.lines.iter().map(|line| line.triples);
        let cells = state.cells.iter().map(|digits| Slots::from_bits(digits.bits() as u16));
        let open = lines.chain(cells).enumerate().filter(|(_, choices)| choices.has_several());
        let weighed =
            open.map(|(index, choices)| (index, choices, self.failures[index] as usize + 1));
        let best = weighed.min_by(|a, b| (a.1.len() * b.2).cmp(&(b.1.len() * a.2)));
        let Some((index, mut choices, _)) = best else {
            return (self.visit)(state.cells.map(|digits| digits.lowest().unwrap_or(0)));
        };
        while let Some(choice) = (self.choose)(choices) {
            if !self.budget.spend(BRANCH_COST) {
                return Break(());
            }
            choices -= Slots::only(choice);
            let mut branch = state;
            match index.checked_sub(LINES) {
                Some(cell) => branch.narrow(cell, DigitSet::only(choice as u8)),
                None => {
                    branch.lines[index].triples = Slots::only(choice);
                    branch.stale = Slots::only(index);
                }
            }
            match branch.propagate(self.sums) {
                Some(()) => self.descend(branch)?,
                None => self.failures[index] += 1,
            }
        }
        Continue(())
    }
}

#[derive(Clone, Copy)]
struct LineState {
    /// Which of its sum's triples it may still lack.
    triples: Slots,
    held: DigitSet,
    allowed: DigitSet,
}

#[derive(Clone, Copy)]
struct State {
    cells: [DigitSet; CELLS],
    lines: [LineState; LINES],
    /// The lines to look at again.
    stale: Slots,
}

impl State {
    fn narrow(&mut self, cell: usize, digits: DigitSet) {
        if digits != self.cells[cell] {
            self.cells[cell] = digits;
            self.stale |= Slots::only(cell / SIDE) | Slots::only(SIDE + cell % SIDE);
        }
    }

    /// `None` at a dead end.
    fn propagate(&mut self, sums: &Sums) -> Option<()> {
        while !self.stale.is_empty() {
            while let Some(line) = self.stale.lowest() {
                self.stale -= Slots::only(line);
                self.revise(line, triples(sums[line]))?;
            }
            self.share_out(ROWS)?;
            self.share_out(COLUMNS)?;
        }
        Some(())
    }

    /// Makes a line's cells and its triples agree.
    fn revise(&mut self, line: usize, triples: &[DigitSet]) -> Option<()> {
        let (first, stride) = if line < SIDE { (line * SIDE, 1) } else { (line - SIDE, SIDE) };
        let cells: [DigitSet; SIDE] = std::array::from_fn(|i| self.cells[first + i * stride]);
        let census = Census::of(cells);
        let fixed = Census::of(cells.map(|c| if c.has_several() { DigitSet::EMPTY } else { c }));
        let state = &mut self.lines[line];
        let (allowed, held) = (state.allowed & census.at_least(1), state.held | fixed.at_least(1));
        (state.allowed, state.held) = (DigitSet::EMPTY, DIGITS);
        for index in state.triples.iter() {
            let digits = DIGITS - triples[index];
            if held.is_subset_of(digits) && digits.is_subset_of(allowed) {
                state.allowed |= digits;
                state.held &= digits;
            } else {
                state.triples -= Slots::only(index);
            }
        }
        if state.triples.is_empty() || !fixed.at_least(2).is_empty() {
            return None;
        }
        let (free, lone) = (state.allowed - fixed.at_least(1), state.held & census.exactly(1));
        for (i, digits) in cells.into_iter().enumerate() {
            let kept = match digits & lone {
                DigitSet::EMPTY if digits.has_several() => digits & free,
                DigitSet::EMPTY => digits,
                only => DigitSet::only(only.single()?),
            };
            kept.lowest()?;
            self.narrow(first + i * stride, kept);
        }
        Some(())
    }

    /// Gives each digit to exactly four of six parallel lines.
    fn share_out(&mut self, lines: std::ops::Range<usize>) -> Option<()> {
        let held = Census::of(self.lines[lines.clone()].iter().map(|line| line.held));
        let allowed = Census::of(self.lines[lines.clone()].iter().map(|line| line.allowed));
        if !held.at_least(USES + 1).is_empty() || allowed.at_least(USES) != DIGITS {
            return None;
        }
        for index in lines {
            let line = &mut self.lines[index];
            let undecided = line.allowed - line.held;
            let (lost, won) = (undecided & held.at_least(USES), undecided & allowed.exactly(USES));
            if !(lost | won).is_empty() {
                line.allowed -= lost;
                line.held |= won;
                self.stale |= Slots::only(index);
            }
        }
        Some(())
    }
}

impl Provable for HanenPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        prove(&self.sums(), &self.givens.digits, budget)
    }
}
