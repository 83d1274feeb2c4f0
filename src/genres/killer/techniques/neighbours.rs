//! Cages that share a house.
//!
//! A combination is impossible if it takes a digit from every combination of another cage in the
//! house, or all the candidates of a cell there: beside a 5, which is 1+4 or 2+3, a 6 is not 2+4.
//! And two such neighbours may use some digits between them however they are filled, so that those
//! leave the rest of the house: a killer pair.

use crate::genres::killer::board::KillerBoard;
use crate::genres::killer::moves::{Move, Reason, Strike};
use crate::genres::killer::shape::{Cells, LARGEST_SIDE};
use crate::solve::digits::DigitSet;

/// Nobody compares longer lists than these, and a house's worth stays under 30 cases.
const MOST_SETS: usize = 6;
const MOST_CANDIDATES: usize = 3;

/// A cage whose empty cells all lie in one house, or else a single cell of that house.
#[derive(Clone, Copy, Default)]
pub struct Unit {
    pub cells: Cells,
    len: usize,
    sets: [DigitSet; MOST_SETS],
}

impl Unit {
    fn new(cells: Cells, sets: impl Iterator<Item = DigitSet>) -> Option<Self> {
        let mut unit = Self { cells, ..Self::default() };
        for set in sets {
            *unit.sets.get_mut(unit.len)? = set;
            unit.len += 1;
        }
        (unit.len > 0).then_some(unit)
    }

    /// The unit of `house` whose first empty cell is `cell`, if it has a short enough list.
    pub fn at(board: &KillerBoard, house: usize, cell: usize, open: Cells) -> Option<Self> {
        let (cage, options) = (board.cage_of(cell), board.grid.options(cell));
        let cells = board.cells_of(cage) & open;
        if cells.has_several() && cells.is_subset_of(board.shape.cells_of(house)) {
            (cells.lowest() == Some(cell))
                .then(|| Self::new(cells, board.line(cage).kept_sets()))?
        } else {
            let sets = options.iter().map(DigitSet::only);
            (options.len() <= MOST_CANDIDATES).then(|| Self::new(Cells::only(cell), sets))?
        }
    }

    /// The digits that it could hold.
    pub fn sets(&self) -> &[DigitSet] {
        &self.sets[..self.len]
    }

    pub fn first(&self) -> usize {
        self.cells.lowest().unwrap_or(0)
    }

    /// Whether it has anything left beside `digits`.
    pub fn allows(&self, digits: DigitSet) -> bool {
        self.sets().iter().any(|set| !set.meets(digits))
    }
}

/// The units of one house.
pub struct Units(usize, [Unit; LARGEST_SIDE]);

impl Units {
    pub fn of(board: &KillerBoard, house: usize) -> Self {
        let (mut units, open) = (Self(0, Default::default()), board.open());
        let cells = board.shape.cells_of(house) & open;
        for unit in cells.iter().filter_map(|cell| Unit::at(board, house, cell, open)) {
            units.1[units.0] = unit;
            units.0 += 1;
        }
        units
    }

    pub fn all(&self) -> &[Unit] {
        &self.1[..self.0]
    }

    /// The first other unit that `set`, a combination of `own`, leaves nothing.
    pub fn starved_by(&self, own: &Unit, set: DigitSet) -> Option<&Unit> {
        self.all().iter().find(|other| other.cells != own.cells && !other.allows(set))
    }

    /// The units that rule out some combination of `own`.
    pub fn rivals_of(&self, own: &Unit) -> impl Iterator<Item = &Unit> {
        self.all().iter().filter(move |other| {
            let starved = own.sets().iter().filter_map(|&set| self.starved_by(own, set));
            starved.map(|unit| unit.cells).any(|cells| cells == other.cells)
        })
    }
}

pub fn clashes(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    for house in 0..board.shape.house_count() {
        let units = Units::of(board, house);
        for own in units.all().iter().filter(|unit| unit.cells.has_several()) {
            let kept = own.sets().iter().filter(|&&set| units.starved_by(own, set).is_none());
            let digits = kept.fold(board.options(own.cells), |lost, &set| lost - set);
            if !digits.is_empty() {
                let cases = own.len + units.rivals_of(own).map(|unit| unit.len).sum::<usize>();
                let reason = Reason::Clash { cage: board.cage_of(own.first()) };
                let (victims, cases) = (own.cells, cases as u8);
                moves.push(Move::Strike(Strike { victims, digits, house, reason, cases }));
            }
        }
    }
}

pub fn pairs(board: &mut KillerBoard, moves: &mut Vec<Move>) {
    for house in 0..board.shape.house_count() {
        let (units, within) = (Units::of(board, house), board.shape.cells_of(house) & board.open());
        for (index, second) in units.all().iter().enumerate() {
            // Two cells alone can only make a naked pair.
            let is_fit = |first: &&Unit| (first.cells | second.cells).len() > 2;
            for first in units.all()[..index].iter().filter(is_fit) {
                let mut used = board.grid.needed(house);
                for &set in first.sets() {
                    let partners = second.sets().iter().filter(|other| !other.meets(set));
                    partners.for_each(|&other| used &= set | other);
                }
                let victims = within - first.cells - second.cells;
                if !used.is_empty() && board.options(victims).meets(used) {
                    let digits = used & board.options(victims);
                    let reason = Reason::Pair([first, second].map(|unit| unit.first() as u8));
                    let cases = (first.len + second.len) as u8;
                    moves.push(Move::Strike(Strike { victims, digits, house, reason, cases }));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::killer::testing::Drawn;

    #[test]
    fn a_combination_that_leaves_another_cage_nothing_goes() {
        Drawn::new(6, "aabb", "5 6").marked("1234 1234").leaves("two-cages", "23 23 15 15");
    }

    #[test]
    fn so_does_one_that_leaves_a_cell_nothing() {
        Drawn::new(6, "aa", "5").marked("1234 1234 . . 14").leaves("two-cages", "23 23");
    }

    #[test]
    fn digits_that_a_cage_and_a_cell_share_out_leave_the_house() {
        // 1+4 goes with the 2, and 2+3 with the 1.
        let drawn = Drawn::new(6, "aa", "5").marked("1234 1234 . . 12");
        drawn.leaves("killer-pair", "1234 1234 3456 3456 12 3456");
    }
}
