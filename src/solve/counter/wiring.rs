//! What must be looked at again when a cell changes.

use crate::base::bits::ones;
use crate::solve::digits::DigitSet;

/// Full houses beyond these only keep their digits apart, which is slower but as exact.
const MOST_FULL_HOUSES: usize = u64::BITS as usize;

#[derive(Clone)]
pub(super) struct Wiring {
    /// Every digit of the puzzle.
    pub digits: DigitSet,
    /// The groups of cells in which no digit repeats.
    pub houses: Vec<Vec<usize>>,
    /// The houses that hold every digit.
    pub full_houses: Vec<Vec<usize>>,
    /// For each cell, a bit for each of its full houses.
    pub houses_of: Vec<u64>,
    /// Each cell's peers in turn: the others that share a house with it.
    peers: Vec<u16>,
    peer_starts: Vec<usize>,
    /// For each cell, `words` words with a bit for each of its constraints.
    watchers: Vec<u64>,
    pub words: usize,
}

impl Wiring {
    pub fn new(cells: usize, digits: DigitSet, houses: Vec<Vec<usize>>) -> Self {
        let full = houses.iter().filter(|house| house.len() == digits.len());
        let full_houses: Vec<Vec<usize>> = full.take(MOST_FULL_HOUSES).cloned().collect();
        let houses_of = memberships(cells, 1, full_houses.iter().map(Vec::as_slice));
        let (peers, peer_starts) = peers(cells, &houses);
        Self {
            digits,
            houses,
            full_houses,
            houses_of,
            peers,
            peer_starts,
            watchers: vec![],
            words: 0,
        }
    }

    /// `scopes` are the cells of each constraint.
    pub fn watch<'a>(&mut self, scopes: impl ExactSizeIterator<Item = &'a [usize]>) {
        self.words = scopes.len().div_ceil(64);
        self.watchers = memberships(self.houses_of.len(), self.words, scopes);
    }

    pub fn peers(&self, cell: usize) -> &[u16] {
        &self.peers[self.peer_starts[cell]..self.peer_starts[cell + 1]]
    }

    pub fn watchers(&self, cell: usize) -> &[u64] {
        &self.watchers[cell * self.words..][..self.words]
    }
}

/// For each cell, `words` words with a bit for each of the `groups` that it is in.
fn memberships<'a>(
    cells: usize,
    words: usize,
    groups: impl Iterator<Item = &'a [usize]>,
) -> Vec<u64> {
    let mut bits = vec![0; cells * words];
    for (index, group) in groups.enumerate() {
        group.iter().for_each(|cell| bits[cell * words + index / 64] |= 1 << (index % 64));
    }
    bits
}

fn peers(cells: usize, houses: &[Vec<usize>]) -> (Vec<u16>, Vec<usize>) {
    let words = houses.len().div_ceil(64);
    let houses_of = memberships(cells, words, houses.iter().map(Vec::as_slice));
    let mut peers = vec![0; houses.iter().map(|house| house.len().pow(2)).sum()];
    let (mut starts, mut count) = (Vec::with_capacity(cells + 1), 0);
    let mut last_listed_for = vec![usize::MAX; cells];
    for cell in 0..cells {
        starts.push(count);
        last_listed_for[cell] = cell;
        for (word, &bits) in houses_of[cell * words..][..words].iter().enumerate() {
            for &peer in ones(bits).flat_map(|bit| &houses[64 * word + bit]) {
                peers[count] = peer as u16;
                count += usize::from(std::mem::replace(&mut last_listed_for[peer], cell) != cell);
            }
        }
    }
    starts.push(count);
    (peers, starts)
}
