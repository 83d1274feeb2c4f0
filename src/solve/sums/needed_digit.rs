//! A digit that a line must hold.
//!
//! If a digit is in every combination that is left, and only one cell can take it, it goes there:
//! 8 in three cells is 1+2+5 or 1+3+4, so the line has a 1 somewhere.

use super::line;
use super::step::{Kind, SumStep};
use crate::solve::digits::{Candidates, Watch};

const WATCH: Watch = Watch::own(12);

pub(crate) fn find<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, WATCH, moves, |line| {
        let (choices, (_, twice)) = (line.choices(), line.grid.spread(line.house));
        let digit = ((choices.certain & choices.possible) - twice).lowest()?;
        let cell = line.empty_cells().find(|&cell| line.grid.options(cell).contains(digit))?;
        Some(SumStep::new(line, Kind::NeededDigit { cell: cell as u16, digit }))
    });
}

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn a_digit_in_every_combination_takes_its_only_place() {
        let (text, cases, after) = step(find, 8, "2345 12345 2345").unwrap();
        assert_eq!(text, "Row 1 is 1+2+5 or 1+3+4. It needs the 1, which fits only r1c2.");
        assert_eq!((cases, &*after), (2, "2345 =1 2345"));
        assert_eq!(step(find, 8, "12345 12345 2345"), None);
        assert_eq!(step(find, 9, "23456 123456 23456"), None);
    }
}
