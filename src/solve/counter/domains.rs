//! What each cell may still hold, and what the houses make of that.

use super::wiring::Wiring;
use crate::base::bits::ones;
use crate::solve::digits::DigitSet;

/// Every method that returns an `Option` gives `None` at a dead end.
pub(crate) struct Domains<'a> {
    wiring: &'a Wiring,
    pub(super) cells: Vec<DigitSet>,
    /// The first `unannounced` have one digit, which their peers have yet to lose.
    decided: Vec<u16>,
    unannounced: usize,
    /// The full houses and the constraints that have changed since they were looked at.
    stale_houses: u64,
    stale_constraints: Vec<u64>,
    /// For each cell, how many dead ends it has had a part in.
    pub(super) failures: Vec<u32>,
    /// Roughly the number of cells looked at since the budget was last charged.
    pub(super) work: u64,
}

impl<'a> Domains<'a> {
    /// Everything is stale. No cell has a digit that a given in one of its houses has.
    pub(super) fn new(
        wiring: &'a Wiring,
        (start, givens): (&[DigitSet], &[u8]),
        constraints: usize,
    ) -> Option<Self> {
        let mut given = vec![DigitSet::EMPTY; start.len()];
        for ((only, &digit), domain) in given.iter_mut().zip(givens).zip(start) {
            *only = DigitSet::from_bits(1_u32.checked_shl(digit.into())? & !1);
            only.is_subset_of(*domain).then_some(())?;
        }
        let mut cells = start.to_vec();
        for house in wiring.houses.iter().filter(|_| !givens.is_empty()) {
            let (mut used, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &cell in house {
                repeated |= used & given[cell];
                used |= given[cell];
            }
            repeated.is_empty().then_some(())?;
            house.iter().for_each(|&cell| cells[cell] -= used);
        }
        let (mut decided, mut unannounced, mut is_stuck) = (vec![0; start.len() + 1], 0, false);
        for (cell, (domain, given)) in cells.iter_mut().zip(given).enumerate() {
            decided[unannounced] = cell as u16;
            unannounced += usize::from(given.is_empty() & !domain.has_several());
            *domain = if given.is_empty() { *domain } else { given };
            is_stuck |= domain.is_empty() & !start[cell].is_empty();
        }
        let first = |count: usize| u64::MAX.checked_shr(64 - count.min(64) as u32).unwrap_or(0);
        (!is_stuck).then(|| Self {
            wiring,
            decided,
            unannounced,
            stale_houses: first(wiring.full_houses.len()),
            stale_constraints: (0..wiring.words).map(|at| first(constraints - 64 * at)).collect(),
            failures: vec![0; cells.len()],
            work: 4 * cells.len() as u64,
            cells,
        })
    }

    pub fn of(&self, cell: usize) -> DigitSet {
        self.cells[cell]
    }

    /// Leaves `cell` no digits but `allowed`.
    #[inline]
    pub fn keep(&mut self, cell: usize, allowed: DigitSet) -> Option<()> {
        let domain = self.cells[cell];
        if !domain.is_subset_of(allowed) {
            (domain & allowed).lowest()?;
            self.cells[cell] = domain & allowed;
            self.note_change(cell);
        }
        Some(())
    }

    #[inline]
    pub fn strike(&mut self, cell: usize, digits: DigitSet) -> Option<()> {
        self.keep(cell, self.cells[cell] - digits)
    }

    /// Each of `digits` stands in one of `cells`, and so nowhere else in a full house that has all
    /// its places among them.
    pub fn claim(&mut self, cells: &[usize], digits: DigitSet) -> Option<()> {
        let wiring = self.wiring;
        for digit in digits.iter() {
            let places = cells.iter().filter(|&&cell| self.cells[cell].contains(digit));
            let houses = places.map(|&cell| wiring.houses_of[cell]).reduce(|a, b| a & b)?;
            for &cell in ones(houses).flat_map(|house| &wiring.full_houses[house]) {
                self.work += 1;
                if self.cells[cell].contains(digit) && !cells.contains(&cell) {
                    self.strike(cell, DigitSet::only(digit))?;
                }
            }
        }
        Some(())
    }

    /// Counts work that costs about as much as looking at so many cells.
    pub fn charge(&mut self, cells: usize) {
        self.work += cells as u64;
    }

    #[inline]
    fn note_change(&mut self, cell: usize) {
        self.decided[self.unannounced] = cell as u16;
        self.unannounced += usize::from(!self.cells[cell].has_several());
        self.stale_houses |= self.wiring.houses_of[cell];
        if !self.stale_constraints.is_empty() {
            let words = self.stale_constraints.iter_mut().zip(self.wiring.watchers(cell));
            words.for_each(|(stale, watchers)| *stale |= watchers);
        }
    }

    /// Follows the houses until they say no more.
    pub(super) fn settle_houses(&mut self) -> Option<()> {
        let wiring = self.wiring;
        loop {
            while self.unannounced > 0 {
                self.unannounced -= 1;
                self.announce(self.decided[self.unannounced].into())?;
            }
            let Some(house) = ones(self.stale_houses).next() else { return Some(()) };
            self.stale_houses &= self.stale_houses - 1;
            let cells = &wiring.full_houses[house];
            if self.place_lone_digits(cells).is_none() {
                self.blame(cells);
                return None;
            }
        }
    }

    /// Takes the digit of `cell` from its peers.
    fn announce(&mut self, cell: usize) -> Option<()> {
        let (digit, peers) = (self.cells[cell], self.wiring.peers(cell));
        self.charge(peers.len() + 8);
        for peers in peers.chunks(64) {
            // Finding them first saves a branch that cannot be predicted for each peer.
            let holds = |&peer: &u16| u64::from(self.cells[usize::from(peer)].meets(digit));
            for peer in ones(peers.iter().rfold(0, |all, peer| 2 * all + holds(peer))) {
                let peer = usize::from(peers[peer]);
                if self.cells[peer] == digit {
                    self.blame(&[cell, peer]);
                    return None;
                }
                self.cells[peer] -= digit;
                self.note_change(peer);
            }
        }
        Some(())
    }

    /// Writes each digit that has one place left in a full house.
    fn place_lone_digits(&mut self, house: &[usize]) -> Option<()> {
        self.charge(house.len() + 4);
        let [mut once, mut twice, mut open] = [DigitSet::EMPTY; 3];
        for domain in house.iter().map(|&cell| self.cells[cell]) {
            twice |= once & domain;
            once |= domain;
            open |= if domain.has_several() { domain } else { DigitSet::EMPTY };
        }
        (once == self.wiring.digits).then_some(())?;
        let lone = open - twice;
        for &cell in house.iter().filter(|_| !lone.is_empty()) {
            if self.cells[cell].meets(lone) {
                self.keep(cell, DigitSet::only((self.cells[cell] & lone).single()?))?;
            }
        }
        Some(())
    }

    /// The first stale constraint, which is then no longer stale.
    pub(super) fn next_constraint(&mut self) -> Option<usize> {
        let word = self.stale_constraints.iter().position(|&word| word != 0)?;
        let constraint = 64 * word + self.stale_constraints[word].trailing_zeros() as usize;
        self.rest(constraint);
        Some(constraint)
    }

    pub(super) fn rest(&mut self, constraint: usize) {
        self.stale_constraints[constraint / 64] &= !(1 << (constraint % 64));
    }

    /// Notes that `cells` had a part in a dead end.
    pub fn blame(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.failures[cell] += 1);
    }

    /// Goes back to `cells`, in which nothing was stale.
    pub(super) fn restore(&mut self, cells: &[DigitSet]) {
        self.cells.copy_from_slice(cells);
        (self.unannounced, self.stale_houses) = (0, 0);
        self.stale_constraints.iter_mut().for_each(|word| *word = 0);
    }
}
