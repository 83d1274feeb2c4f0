//! Singles: a cell whose digit is plain to see.
//!
//! A house with one empty cell puts its missing digit there. A digit that a house must hold, and
//! that fits only one of its cells, goes in that cell (a hidden single). A cell from which every
//! digit but one is ruled out holds that one (a naked single).

use std::ops::Range;

use super::{Candidates, Deduction, DigitSet, Watch};

pub(crate) fn last_cells<M: From<Deduction>>(grid: &Candidates, moves: &mut Vec<M>) {
    for house in grid.every_house() {
        if let Some(slot) = grid.open(house).single()
            && let Some(digit) = grid.needed(house).single()
        {
            let (house, cell) = (house as u16, grid.houses()[house].cell(slot) as u16);
            moves.push(Deduction::LastCell { house, cell, digit }.into());
        }
    }
}

pub(crate) fn hidden<M: From<Deduction>>(grid: &mut Candidates, moves: &mut Vec<M>) {
    hidden_in(grid, grid.every_house(), moves);
}

pub(crate) fn hidden_in<M: From<Deduction>>(
    grid: &mut Candidates,
    houses: Range<usize>,
    moves: &mut Vec<M>,
) {
    grid.search(houses, Watch::HIDDEN_SINGLE, moves, |grid, house, moves| {
        let (once, twice) = grid.spread(house);
        for digit in (grid.needed(house) & (once - twice)).iter() {
            if let Some(slot) = grid.places(house, DigitSet::only(digit)).lowest() {
                let (house, cell) = (house as u16, grid.houses()[house].cell(slot) as u16);
                moves.push(Deduction::HiddenSingle { house, cell, digit }.into());
            }
        }
    });
}

pub(crate) fn naked<M: From<Deduction>>(grid: &Candidates, moves: &mut Vec<M>) {
    grid.forced().for_each(|cell| {
        if let Some(digit) = grid.options(cell).lowest() {
            moves.push(Deduction::NakedSingle { cell: cell as u16, digit }.into());
        }
    });
}

#[cfg(test)]
mod tests {
    use super::super::testing::{latin, make};
    use super::*;

    #[test]
    fn the_last_cell_takes_the_missing_digit() {
        let mut grid = latin(4, "=1 =4 . =2");
        let texts = make(&mut grid, |grid, moves| last_cells(grid, moves));
        assert_eq!(texts, ["Row 1 lacks only its 3, so r1c3 is 3."]);
        assert!(!grid.options(6).contains(3));
    }

    #[test]
    fn a_digit_takes_its_only_place() {
        let mut grid = latin(
            4,
            ".  .  . =3
                                 =1 .  . .
                                 .  =1 . .",
        );
        assert_eq!(
            make(&mut grid, hidden),
            [
                "The only place for the 1 in row 1 is r1c3.",
                "The only place for the 1 in column 4 is r4c4."
            ]
        );
    }

    #[test]
    fn a_cell_takes_its_only_digit() {
        let mut grid = latin(
            4,
            ".  =2 =3 .
                                 =4 .  .  .",
        );
        assert_eq!(make(&mut grid, |grid, moves| naked(grid, moves)), ["r1c1 can only be 1."]);
    }
}
