//! A quicker search for the commonest case: up to nine digits, and no rules but full houses.
//!
//! It keeps one bit set of cells for each digit, with which a Sudoku's givens are thinned up to
//! twice as fast. It learns nothing from dead ends, so it leaves a long search to the general one.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::Range;

use crate::base::bits::ones;
use crate::solve::Budget;

const LARGEST_SIDE: usize = 9;
const MOST_BRANCHES: u64 = 400;
/// With no more empty cells than this, trying a cell's two digits beats scanning every house.
const FEW_EMPTY_CELLS: u32 = 52;

/// Cells as bits, in reading order.
type CellSet = u128;

#[derive(Clone)]
pub(super) struct Plain {
    side: usize,
    cells: CellSet,
    house_cells: Vec<CellSet>,
    /// For each cell, the others that share a house with it.
    peers: Vec<CellSet>,
    peer_lists: Vec<Vec<u8>>,
}

/// Its questions give `None` where it gives up.
impl Plain {
    /// `None` unless the `houses` are few and full enough for it.
    pub fn new(cells: usize, side: usize, houses: &[Vec<usize>]) -> Option<Self> {
        let is_small = side <= LARGEST_SIDE && cells <= CellSet::BITS as usize;
        (is_small && houses.iter().all(|house| house.len() == side)).then_some(())?;
        let (mut house_cells, mut peers) = (Vec::new(), vec![0; cells]);
        for house in houses {
            let all = house.iter().fold(0, |all: CellSet, cell| all | 1 << cell);
            house.iter().for_each(|&cell| peers[cell] |= all & !(1 << cell));
            house_cells.push(all);
        }
        let cells = (0..cells).fold(0, |all: CellSet, cell| all | 1 << cell);
        let peer_lists = peers.iter().map(|&set| ones(set).map(|it| it as u8).collect()).collect();
        Some(Self { side, cells, house_cells, peers, peer_lists })
    }

    /// Up to two solutions.
    pub fn solutions(&self, givens: &[u8], budget: &mut Budget) -> Option<Vec<Vec<u8>>> {
        let mut found = Vec::new();
        if let Some(state) = State::new(self, givens) {
            self.search(state, budget, &mut |solved| {
                found.push(solved.digits(self));
                if found.len() < 2 { Continue(()) } else { Break(()) }
            })?;
        }
        Some(found)
    }

    /// Whether `givens` leave `cells` no digits but those of `solution`.
    pub fn decides(
        &self,
        (givens, solution): (&[u8], &[u8]),
        cells: &[usize],
        budget: &mut Budget,
    ) -> Option<bool> {
        if cells.iter().all(|&cell| self.sees_all_but_one(cell, givens)) {
            return Some(true);
        }
        let mut state = State::new(self, givens)?;
        let empty = state.empty;
        for &cell in cells.iter().filter(|&&cell| empty >> cell & 1 == 1) {
            let (mut other, digit) = (state, usize::from(solution[cell]) - 1);
            other.places[digit] &= !(1 << cell);
            state.write(self, cell, digit);
            if self.search(other, budget, &mut |_| Break(()))? {
                return Some(false);
            }
        }
        Some(true)
    }

    /// So it is with most cells of a grid that is still nearly full, and then no search is set up.
    fn sees_all_but_one(&self, cell: usize, givens: &[u8]) -> bool {
        let digit = |&peer: &u8| givens.get(usize::from(peer)).map_or(0, |digit| digit & 15);
        let seen = self.peer_lists[cell].iter().fold(1_u16, |seen, peer| seen | 1 << digit(peer));
        seen.count_ones() as usize == self.side
    }

    /// Whether `visit` broke off.
    fn search(
        &self,
        state: State,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&State) -> ControlFlow<()>,
    ) -> Option<bool> {
        let mut branches = 0;
        let has_stopped = state.search(self, &mut branches, visit).is_break();
        (budget.spend(branches) && branches <= MOST_BRANCHES).then_some(has_stopped)
    }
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
    fn new(plain: &Plain, givens: &[u8]) -> Option<Self> {
        let (mut given, mut seen) = ([0; LARGEST_SIDE + 1], [0; LARGEST_SIDE + 1]);
        let filled = (givens.iter().take(plain.peers.len()).rev())
            .fold(0, |filled: CellSet, &digit| filled << 1 | CellSet::from(digit != 0));
        for cell in ones(filled) {
            let digit = usize::from(givens[cell]);
            *given.get_mut(digit)? |= 1 << cell;
            seen[digit] |= plain.peers[cell];
        }
        let mut state = Self { places: [0; LARGEST_SIDE], empty: plain.cells & !filled };
        for digit in 1..=LARGEST_SIDE {
            let barred = if digit <= plain.side { seen[digit] } else { CellSet::MAX };
            if given[digit] & barred != 0 {
                return None;
            }
            state.places[digit - 1] = (given[digit] | state.empty) & !barred;
        }
        Some(state)
    }

    fn write(&mut self, plain: &Plain, cell: usize, digit: usize) {
        let others = !(1 << cell);
        self.places.iter_mut().for_each(|places| *places &= others);
        self.places[digit] = self.places[digit] & !plain.peers[cell] | !others;
        self.empty &= others;
    }

    /// Shows `visit` each solution, until it breaks off or there are too many branches.
    fn search(
        mut self,
        plain: &Plain,
        branches: &mut u64,
        visit: &mut dyn FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(fork) = self.propagate(plain) else { return Continue(()) };
        if self.empty == 0 {
            return visit(&self);
        }
        for digit in fork.digits {
            for cell in ones(self.places[digit] & fork.cells) {
                *branches += 1;
                if *branches > MOST_BRANCHES {
                    return Break(());
                }
                let mut branch = self;
                branch.write(plain, cell, digit);
                branch.search(plain, branches, visit)?;
            }
        }
        Continue(())
    }

    /// Writes what is forced, and returns a narrow choice to branch on; `None` at a dead end.
    fn propagate(&mut self, plain: &Plain) -> Option<Fork> {
        let first_of =
            |cells: CellSet| Fork { cells: cells & cells.wrapping_neg(), digits: 0..plain.side };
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
                self.write_only_digits(plain, empty & !twice)?;
            } else if pairs != 0 && empty.count_ones() <= FEW_EMPTY_CELLS {
                return Some(first_of(pairs));
            } else {
                self.write_only_places(plain)?;
                if self.empty == empty {
                    let places = (pairs == 0).then(|| self.two_places(plain)).flatten();
                    return places.or(Some(first_of(if pairs == 0 { empty } else { pairs })));
                }
            }
        }
        Some(first_of(0))
    }

    /// A digit that has two places in some house.
    fn two_places(&self, plain: &Plain) -> Option<Fork> {
        (0..plain.side).find_map(|digit| {
            let mut places = plain.house_cells.iter().map(|house| house & self.places[digit]);
            let cells = places.find(|cells| cells.count_ones() == 2)?;
            Some(Fork { cells, digits: digit..digit + 1 })
        })
    }

    /// Fills `cells`, each of which has one digit left.
    fn write_only_digits(&mut self, plain: &Plain, cells: CellSet) -> Option<()> {
        for places in &mut self.places {
            let written = *places & cells;
            let seen = ones(written).fold(0, |seen, cell| seen | plain.peers[cell]);
            if seen & written != 0 {
                return None;
            }
            *places &= !seen;
        }
        self.empty &= !cells;
        Some(())
    }

    /// Writes each digit that has one place left in a house.
    fn write_only_places(&mut self, plain: &Plain) -> Option<()> {
        for digit in 0..plain.side {
            for house in &plain.house_cells {
                let places = self.places[digit] & house;
                if places & places.checked_sub(1)? == 0 && places & self.empty != 0 {
                    self.write(plain, places.trailing_zeros() as usize, digit);
                }
            }
        }
        Some(())
    }

    fn digits(&self, plain: &Plain) -> Vec<u8> {
        let mut digits = vec![0; plain.peers.len()];
        for (digit, places) in (1..).zip(self.places) {
            ones(places).for_each(|cell| digits[cell] = digit);
        }
        digits
    }
}
