//! The exhaustive count of solutions, on one bit set of cells for each digit.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use super::puzzle::SudokuPuzzle;
use super::shape::{CellSet, LARGEST_SIDE, Shape};
use crate::base::bits::ones;
use crate::genres::Provable;
use crate::solve::{Budget, Proof, Solution};

/// With no more empty cells than this, trying a cell's two digits beats scanning every house.
const FEW_EMPTY_CELLS: u32 = 52;
/// The charge for one branch of the search.
const BRANCH_COST: u64 = 2;

pub(super) fn prove(shape: &Shape, givens: &[u8], budget: &mut Budget) -> Proof {
    let mut solutions = Vec::new();
    if let Some(state) = State::new(shape, givens) {
        let _ = state.search(shape, budget, &mut |solved| {
            solutions.push(solved.solution(shape));
            if solutions.len() < 2 { Continue(()) } else { Break(()) }
        });
    }
    Proof::new(solutions, budget)
}

/// Whether `givens` leave `cells` no digits but those of `solution`.
pub(super) fn decides(shape: &Shape, givens: &[u8], cells: &[usize], solution: &[u8]) -> bool {
    let Some(mut state) = State::new(shape, givens) else { return false };
    cells.iter().all(|&cell| {
        let (mut other, digit) = (state, usize::from(solution[cell]) - 1);
        other.places[digit] &= !(1 << cell);
        state.write(shape, cell, digit);
        other.search(shape, &mut Budget::BRIEF.clone(), &mut |_| Break(())).is_continue()
    })
}

/// Exactly one of these digits stands in one of these cells.
struct Fork {
    cells: CellSet,
    digits: Range<usize>,
}

#[derive(Clone, Copy)]
struct State {
    /// For each digit, counted from 0, the cells that hold it or may.
    places: [CellSet; LARGEST_SIDE],
    empty: CellSet,
}

impl State {
    /// `None` if the givens break a rule.
    fn new(shape: &Shape, givens: &[u8]) -> Option<Self> {
        let (mut given, mut seen) = ([0; LARGEST_SIDE + 1], [0; LARGEST_SIDE + 1]);
        for ((cell, &digit), peers) in givens.iter().enumerate().zip(&shape.peers) {
            given[usize::from(digit)] |= 1 << cell;
            seen[usize::from(digit)] |= peers;
        }
        let mut state = Self { places: [0; LARGEST_SIDE], empty: given[0] };
        for digit in 1..=LARGEST_SIDE {
            let barred = if digit <= shape.side { seen[digit] } else { CellSet::MAX };
            if given[digit] & barred != 0 {
                return None;
            }
            state.places[digit - 1] = (given[digit] | state.empty) & !barred;
        }
        Some(state)
    }

    fn write(&mut self, shape: &Shape, cell: usize, digit: usize) {
        let others = !(1 << cell);
        self.places.iter_mut().for_each(|places| *places &= others);
        self.places[digit] = self.places[digit] & !shape.peers[cell] | !others;
        self.empty &= others;
    }

    /// Shows `visit` each solution, until it breaks off or the budget runs out.
    fn search(
        mut self,
        shape: &Shape,
        budget: &mut Budget,
        visit: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(fork) = self.propagate(shape) else { return Continue(()) };
        if self.empty == 0 {
            return visit(&self);
        }
        for digit in fork.digits {
            for cell in ones(self.places[digit] & fork.cells) {
                if !budget.spend(BRANCH_COST) {
                    return Break(());
                }
                let mut branch = self;
                branch.write(shape, cell, digit);
                branch.search(shape, budget, visit)?;
            }
        }
        Continue(())
    }

    /// Writes what is forced, and returns a narrow choice to branch on; `None` at a dead end.
    fn propagate(&mut self, shape: &Shape) -> Option<Fork> {
        let first_of =
            |cells: CellSet| Fork { cells: cells & cells.wrapping_neg(), digits: 0..shape.side };
        while self.empty != 0 {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for places in self.places {
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            let (empty, pairs) = (self.empty, self.empty & !thrice);
            if empty & !once != 0 {
                return None;
            } else if empty & !twice != 0 {
                self.write_only_digits(shape, empty & !twice)?;
            } else if pairs != 0 && empty.count_ones() <= FEW_EMPTY_CELLS {
                return Some(first_of(pairs));
            } else {
                self.write_only_places(shape)?;
                if self.empty == empty {
                    let places = (pairs == 0).then(|| self.two_places(shape)).flatten();
                    return places.or(Some(first_of(if pairs == 0 { empty } else { pairs })));
                }
            }
        }
        Some(first_of(0))
    }

    /// A digit that has two places in some house.
    fn two_places(&self, shape: &Shape) -> Option<Fork> {
        (0..shape.side).find_map(|digit| {
            let mut places = shape.house_cells.iter().map(|house| house & self.places[digit]);
            let cells = places.find(|cells| cells.count_ones() == 2)?;
            Some(Fork { cells, digits: digit..digit + 1 })
        })
    }

    /// Fills `cells`, each of which has one digit left.
    fn write_only_digits(&mut self, shape: &Shape, cells: CellSet) -> Option<()> {
        for places in &mut self.places {
            let written = *places & cells;
            let seen = ones(written).fold(0, |seen, cell| seen | shape.peers[cell]);
            if seen & written != 0 {
                return None;
            }
            *places &= !seen;
        }
        self.empty &= !cells;
        Some(())
    }

    /// Writes each digit that has one place left in a house.
    fn write_only_places(&mut self, shape: &Shape) -> Option<()> {
        for digit in 0..shape.side {
            for house in &shape.house_cells {
                let places = self.places[digit] & house;
                if places & places.checked_sub(1)? == 0 && places & self.empty != 0 {
                    self.write(shape, places.trailing_zeros() as usize, digit);
                }
            }
        }
        Some(())
    }

    fn solution(&self, shape: &Shape) -> Solution {
        let mut digits = vec![0; shape.size().area()];
        for (digit, places) in (1..).zip(self.places) {
            ones(places).for_each(|cell| digits[cell] = digit);
        }
        Solution::of_digits(&digits, shape.side)
    }
}

impl Provable for SudokuPuzzle {
    fn prove(&self, budget: &mut Budget) -> Proof {
        prove(self.shape, &self.givens.digits, budget)
    }
}
