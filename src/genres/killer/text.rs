//! A Killer Sudoku for a terminal, or on one line.

use super::puzzle::KillerPuzzle;
use crate::genres::solo::Id;
use crate::genres::{Writable, cages};
use crate::solve::Solution;
use crate::solve::digits::box_size;

impl Writable for KillerPuzzle {
    fn to_text(&self, solution: Option<&Solution>) -> String {
        let side = self.shape.side;
        let sums: Vec<_> =
            self.cages.iter().map(|it| (it.sum.to_string(), &it.cells[..])).collect();
        let digit = |cell| solution.map_or(self.givens.digit(cell), |known| known.digit(cell));
        cages::text::draw(side, Some(box_size(side)), &sums, &digit)
    }

    fn to_line(&self, _: &str) -> Option<String> {
        let cages = self.cages.iter().map(|cage| (cage.sum.into(), cage.cells.clone())).collect();
        let (side, givens) = (self.shape.side, self.givens.digits.clone());
        Some(Id { side, givens, regions: None, cages: Some(cages) }.write())
    }
}
