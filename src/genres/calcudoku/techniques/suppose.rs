//! Suppose, in a Calcudoku.
//!
//! Pencil in one candidate, and follow the singles and the cages' last cells that it sets off. It
//! fails as in any grid of digits, and also where a cage can no longer make its target.

use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::watch::CageWatch;
use crate::solve::digits::suppose::Supposing;
use crate::solve::digits::{Candidates, Contradiction};

#[derive(Clone, Copy)]
pub enum Impasse {
    Latin(Contradiction),
    /// The cage is full, or has one empty cell, and cannot make its target.
    Cage(usize),
}

fn is_spoilt(marks: &Marks, cage: usize) -> bool {
    let cage = marks.cage(cage);
    let mut open = marks.open_cells(cage);
    match (open.next(), open.next()) {
        (None, _) => !marks.goal(cage).is_met(),
        (Some(last), None) => {
            marks.goal(cage).last_digits(marks.grid.options(marks.index(last))).is_empty()
        }
        _ => false,
    }
}

impl Supposing for Marks {
    type Contradiction = Impasse;

    fn grid(&self) -> &Candidates {
        &self.grid
    }

    fn assume(&mut self, cell: usize, digit: u8) {
        self.grid.place(cell, digit);
    }

    fn contradiction(&mut self) -> Option<Impasse> {
        self.grid.contradiction().map(Impasse::Latin).or_else(|| {
            let mut spoilt = None;
            self.search(CageWatch::Contradiction, |marks, cage| {
                let is_spoilt = is_spoilt(marks, cage);
                spoilt = spoilt.or(is_spoilt.then_some(Impasse::Cage(cage)));
                is_spoilt
            });
            spoilt
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_digit_whose_partner_starves_the_row_goes() {
        // A 1 needs a 2 beside it, which leaves only the 3 for two cells.
        Drawn::new(5, "aa", "1-").marked("14 . 23 23").leaves("suppose", "4");
    }
}
