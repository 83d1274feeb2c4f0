//! Cuts a solved grid, or a part of it, into cages.

use super::style::Style;
use crate::base::{Cell, Random};
use crate::genres::cages::Cutting;
use crate::genres::killer::puzzle::Cage;
use crate::genres::killer::shape::{Cells, LARGEST_SIDE, MOST_CELLS, SIDES};

pub(super) struct Cutter<'a> {
    pub style: &'a Style,
    pub digits: &'a [u8],
    /// For each cell, those that may not share its cage.
    barred: [Cells; MOST_CELLS],
}

impl<'a> Cutter<'a> {
    pub fn new(style: &'a Style, digits: &'a [u8]) -> Self {
        let (side, houses) = (style.shape.side, &style.shape.houses);
        let mut holders = [Cells::EMPTY; LARGEST_SIDE + 1];
        for (cell, &digit) in digits.iter().enumerate() {
            holders[usize::from(digit)] |= Cells::only(cell);
        }
        let mut barred = [Cells::EMPTY; MOST_CELLS];
        for (cell, &digit) in digits.iter().enumerate() {
            barred[cell] = holders[usize::from(digit)] - Cells::only(cell);
        }
        // Two neighbours whose digits stand the other way round in a parallel line could change
        // places with no sum the wiser, if both pairs shared cages. So the first pair never does,
        // but in the smallest grid, where that would leave hardly any cages.
        for (along, across) in [(1, side), (side, 1)].into_iter().filter(|_| side > SIDES[0]) {
            for (line, at) in (0..side).flat_map(|line| (1..side).map(move |at| (line, at))) {
                let pair = |line: usize| [at - 1, at].map(|at| line * across + at * along);
                let [a, b] = pair(line);
                let is_twin = |[c, d]: [usize; 2]| {
                    (digits[c], digits[d]) == (digits[b], digits[a])
                        && [houses.box_of(b), houses.box_of(c)].contains(&houses.box_of(a))
                };
                if (line + 1..side).map(pair).any(is_twin) {
                    barred[a] |= Cells::only(b);
                    barred[b] |= Cells::only(a);
                }
            }
        }
        Self { style, digits, barred }
    }

    /// Cuts `region` into cages, of which at most `singles` have one cell.
    pub fn cut(&self, region: Cells, singles: usize, random: &mut Random) -> Option<Vec<Cage>> {
        let Style { shape, symmetry, ref sizes, .. } = *self.style;
        let (size, largest) = (shape.size(), sizes.iter().rposition(|&weight| weight > 0)? + 1);
        let allows = &|cells: &[Cell]| {
            let set = shape.set_of(cells);
            cells.len() <= largest
                && cells.iter().all(|&it| !self.barred[size.index(it)].meets(set))
        };
        let cutting = Cutting { size, symmetry, sizes, allows };
        let cages = cutting.cut(shape.locate(region), singles, random)?.into_iter().map(|cells| {
            Cage::new(cells.iter().map(|&cell| self.digits[size.index(cell)]).sum(), cells)
        });
        Some(cages.collect())
    }
}
