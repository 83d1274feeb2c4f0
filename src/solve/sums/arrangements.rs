//! The arrangements of one line.
//!
//! Take each combination that is left, and write out every order in which its digits fit the
//! cells. A candidate that none of them uses is ruled out. With only two empty cells this is easy:
//! if they add up to 6 and the first is 1 or 2, the second is 5 or 4.

use super::line::{self, Line};
use super::listing::Arrangements;
use super::step::{Kind, SumStep};
use crate::solve::digits::{Candidates, Watch};

/// Finds the steps in lines with two empty cells.
pub(crate) fn of_two<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, Watch::own(13), moves, |line| {
        (line.grid.open(line.house).len() == 2).then(|| step(line))?
    });
}

/// Finds the steps in lines with three empty cells or more.
pub(crate) fn of_more<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, Watch::own(14), moves, |line| {
        (line.grid.open(line.house).len() > 2).then(|| step(line))?
    });
}

fn step(line: Line<'_>) -> Option<SumStep> {
    let arrangements = Arrangements::of(line, |_| ());
    if arrangements.is_too_long() {
        return None;
    }
    line.empty_cells().zip(arrangements.used).find_map(|(cell, used)| {
        let ruled_out = line.grid.options(cell) - used;
        let kind = Kind::Arrangements { cell: cell as u16, ruled_out };
        (!ruled_out.is_empty()).then(|| SumStep::new(line, kind))
    })
}

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn two_cells_are_each_other_s_partners() {
        let (text, cases, after) = step(of_two, 15, "12 =9 1245").unwrap();
        assert_eq!(
            text,
            "In row 1, r1c1 + r1c3 make 6, which leaves 1+5 or 2+4. So r1c3 is 4 or 5."
        );
        assert_eq!((cases, &*after), (2, "12 =9 45"));
        assert_eq!(step(of_more, 15, "12 =9 1245"), None);
    }

    #[test]
    fn a_candidate_in_no_arrangement_goes() {
        let (text, cases, after) = step(of_more, 9, "12 13 2346").unwrap();
        assert!(text.contains("can only be 2+1+6 or 2+3+4. So r1c1 is 2"), "{text}");
        assert_eq!((cases, &*after), (4, "2 13 46"));
    }

    #[test]
    fn too_many_arrangements_are_no_step() {
        assert_eq!(step(of_more, 15, "12 12 . . .").unwrap().1, 1 + 2 * 6);
        assert_eq!(step(of_more, 21, "12 12 . . . ."), None);
    }
}
