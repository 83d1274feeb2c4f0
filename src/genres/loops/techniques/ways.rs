//! List the ways in which a clue can take its cells so that each of them can still have exactly
//! two links. Whatever all the ways have in common is so, and a letter has no value that none of
//! them gives.

use crate::genres::loops::LoopBoard;
use crate::genres::loops::lattice::patch::{
    RING, SURROUNDINGS, count_cells, link_counts, links_of,
};
use crate::genres::loops::lattice::{Patch, Point, bits};
use crate::genres::loops::moves::{Marks, Move, Reason, Strike};
use crate::genres::loops::sheet::Sheet;
use crate::genres::loops::values::Values;
use crate::solve::ladder::MOST_CASES;

/// All that the ways round a clue depend on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Surroundings {
    pub sure: Patch,
    pub possible: Patch,
    pub values: Values,
}

impl Surroundings {
    pub fn of(sheet: &Sheet, clue: Point) -> Self {
        Self {
            sure: sheet.sure.patch(clue) & SURROUNDINGS,
            possible: sheet.possible.patch(clue) & SURROUNDINGS,
            values: sheet.values_at(clue),
        }
    }

    pub fn undecided(self) -> Patch {
        self.possible & !self.sure
    }

    /// What follows if the loop takes exactly `cells` of the ring, unless it cannot.
    fn thread(self, cells: Patch) -> Option<Marks> {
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
                return Some(Marks { on: sure, off: !possible }.within(self.undecided()));
            }
            sure |= forced;
            possible &= !spare;
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub marks: Marks,
    pub value: u8,
}

/// Some of a clue's ways, a bit for each.
pub(super) type WaySet = u32;

/// The ways round a clue; none if they are too many to list.
#[derive(Clone, Default)]
pub(super) struct Ways {
    list: [Way; MOST_CASES as usize],
    count: usize,
    pub common: Marks,
    pub values: Values,
}

impl Ways {
    /// Lists the ways, but for those that take one of the `crossed` sets of cells.
    pub fn list(&mut self, around: Surroundings, crossed: &[Patch]) {
        let (visited, free) = (around.sure & RING, around.undecided() & RING);
        (self.count, self.common, self.values) = (0, Marks::EVERY, Values::NONE);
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
                self.values = self.values | Values::only(value);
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
        (1 << self.count) - 1
    }

    /// The ways that pass `test`.
    pub fn select(&self, mut test: impl FnMut(&Way) -> bool) -> WaySet {
        self.all().iter().enumerate().fold(0, |set, (at, way)| set | WaySet::from(test(way)) << at)
    }

    pub fn of(&self, set: WaySet) -> impl Iterator<Item = &Way> + Clone {
        bits(set.into()).map(|at| &self.list[at])
    }
}

/// The clues that give something away in at most `MOST` ways.
pub(super) fn find<const MOST: u8>(board: &mut LoopBoard, moves: &mut Vec<Move>) {
    board.survey.list_ways(&board.sheet);
    for site in &board.survey.sites {
        let cases = site.ways.all().len();
        if (1..=MOST.into()).contains(&cases) {
            let struck = site.surroundings.values - site.ways.values;
            let step = Move::new(Reason::Ways, site.clue, site.ways.common)
                .striking(Strike::from(board.sheet.symbol(site.clue), struck), Strike::NONE);
            if !step.is_empty() {
                moves.push(step.with_cases(cases));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::loops::testing::assert_deduces;

    #[test]
    fn a_two_in_a_corner_takes_its_diagonal_neighbour() {
        let position = "
            . . 3 x

            . o o .

            . . . .

            2 . . 2";
        let expected = "Of its undecided neighbours, the 2 at r4c1 can only miss ↑ or → (other \
            choices do not link up). In each case r3c2 is on the loop.";
        assert_deduces("clue-ways", position, expected);
    }
}
