//! The ways in which a clue can take its cells, so that each of them can still have two links.

use super::marks::Marks;
use super::moves::PatchMarks;
use super::values::Values;
use crate::base::bits::Set;
use crate::solve::ladder::MOST_CASES;
use crate::solve::lattice::patch::{RING, SURROUNDINGS, count_cells, link_counts, links_of};
use crate::solve::lattice::{Patch, Point};

/// All that the ways round a clue depend on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Surroundings {
    pub sure: Patch,
    pub possible: Patch,
    pub values: Values,
}

impl Surroundings {
    pub fn of(marks: &Marks, clue: Point) -> Self {
        Self {
            sure: marks.sure.patch(clue) & SURROUNDINGS,
            possible: marks.possible.patch(clue) & SURROUNDINGS,
            values: marks.values_at(clue),
        }
    }

    pub fn undecided(self) -> Patch {
        self.possible & !self.sure
    }

    /// What follows if the loop takes exactly `cells` of the ring, unless it cannot.
    fn thread(self, cells: Patch) -> Option<PatchMarks> {
        let mut sure = self.sure | cells;
        let mut possible = self.possible & !(RING & !cells) & !links_of(RING & !cells);
        loop {
            let (drawn, open) = (link_counts(sure), link_counts(possible));
            if cells & (drawn.three | !open.two) != 0 {
                return None;
            }
            let forced = links_of(cells & !open.three) & possible & !sure;
            let spare = links_of(cells & drawn.two) & possible & !sure & !forced;
            if forced | spare == 0 {
                return Some(PatchMarks { on: sure, off: !possible }.within(self.undecided()));
            }
            sure |= forced;
            possible &= !spare;
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub marks: PatchMarks,
    pub value: u8,
}

/// Some of a clue's ways, by their places in its list.
pub(super) type WaySet = Set<usize, u32>;

/// The ways round a clue; none if they are too many to list.
#[derive(Clone, Default)]
pub(super) struct Ways {
    list: [Way; MOST_CASES as usize],
    count: usize,
    pub common: PatchMarks,
    pub values: Values,
}

impl Ways {
    /// Lists the ways, but for those that take one of the `crossed` sets of cells.
    pub fn list(&mut self, around: Surroundings, crossed: &[Patch]) {
        let (visited, free) = (around.sure & RING, around.undecided() & RING);
        (self.count, self.common, self.values) = (0, PatchMarks::EVERY, Values::EMPTY);
        let mut chosen: Patch = 0;
        loop {
            let value = count_cells(visited | chosen);
            if around.values.contains(value)
                && !crossed.contains(&(visited | chosen))
                && let Some(marks) = around.thread(visited | chosen)
            {
                if self.count == self.list.len() {
                    self.count = 0;
                    return;
                }
                self.list[self.count] = Way { marks, value: value as u8 };
                self.count += 1;
                self.common = self.common.common(marks);
                self.values |= Values::only(value);
            }
            chosen = chosen.wrapping_sub(free) & free;
            if chosen == 0 {
                return;
            }
        }
    }

    pub fn all(&self) -> &[Way] {
        &self.list[..self.count]
    }

    /// The set of all the ways.
    pub fn every(&self) -> WaySet {
        WaySet::from_bits((1 << self.count) - 1)
    }

    /// The ways that pass `test`.
    pub fn select(&self, mut test: impl FnMut(&Way) -> bool) -> WaySet {
        let ways = self.all().iter().enumerate();
        WaySet::from_bits(ways.fold(0, |set, (at, way)| set | u32::from(test(way)) << at))
    }

    pub fn of(&self, set: WaySet) -> impl Iterator<Item = &Way> + Clone {
        set.iter().map(|at| &self.list[at])
    }
}
