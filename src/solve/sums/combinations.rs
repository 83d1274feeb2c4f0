//! A line's combinations, against its candidates.
//!
//! List the sets of digits that make up what is left of the sum, using only digits that have a
//! place. Strike out any set of which some cell can take no digit. A digit that is in none of the
//! remaining sets leaves the line: 8 in three cells is 1+2+5 or 1+3+4, and if one cell is 5 or 6,
//! the others are 1 and 2.

use std::ops::RangeInclusive;

use super::line;
use super::step::{Kind, SumStep};
use crate::solve::digits::{Candidates, Watch};

/// This many combinations can be kept in the head, or in a margin.
pub(crate) const FEW: u8 = 4;

/// Finds the lines whose several empty cells have one combination, whatever the pencil marks say.
pub(crate) fn one<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    line::search(grid, sums, Watch::own(6), moves, |line| {
        let mut sets = line.grid.open(line.house).has_several().then(|| line.plain_sets())?;
        let (Some(only), None) = (sets.next(), sets.next()) else { return None };
        let ruled_out = line.room() - only;
        (!ruled_out.is_empty()).then(|| SumStep::new(line, Kind::Combinations { ruled_out }))
    });
}

/// Finds the steps that list at most [`FEW`] combinations.
pub(crate) fn few<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    find(grid, sums, 1..=FEW, Watch::own(10), moves);
}

/// Finds the steps that list more.
pub(crate) fn many<M: From<SumStep>>(grid: &mut Candidates, sums: &[u8], moves: &mut Vec<M>) {
    find(grid, sums, FEW + 1..=u8::MAX, Watch::own(11), moves);
}

fn find<M: From<SumStep>>(
    grid: &mut Candidates,
    sums: &[u8],
    cases: RangeInclusive<u8>,
    watch: Watch,
    moves: &mut Vec<M>,
) {
    line::search(grid, sums, watch, moves, |line| {
        let choices = line.choices();
        let ruled_out = line.room() - choices.possible;
        let is_step = cases.contains(&choices.cases) && !ruled_out.is_empty();
        is_step.then(|| SumStep::new(line, Kind::Combinations { ruled_out }))
    });
}

#[cfg(test)]
mod tests {
    use super::super::testing::step;
    use super::*;

    #[test]
    fn one_combination_limits_every_cell() {
        let (text, cases, after) = step(few, 23, ". . .").unwrap();
        assert_eq!(text, "Row 1 is 6+8+9. So its empty cells can only be 6, 8 or 9.");
        assert_eq!((cases, &*after), (1, "689 689 689"));
    }

    #[test]
    fn a_beginner_s_one_combination_owes_nothing_to_pencil_marks() {
        assert_eq!(step(one, 7, "=2 . .").unwrap().2, "=2 14 14");
        assert_eq!(step(one, 5, "-2 -2"), None);
    }

    #[test]
    fn candidates_strike_combinations_out() {
        let (text, cases, after) = step(few, 18, "=9 56 -4 -4").unwrap();
        assert!(text.starts_with("With no room for 4, row 1 still needs 9: 1+2+6 or 1+3+5. So"));
        assert_eq!((cases, &*after), (2, "=9 56 12356 12356"));
        let (text, cases, after) = step(few, 8, "56 . .").unwrap();
        assert!(text.contains("r1c1 rules out 1+3+4."), "{text}");
        assert_eq!((cases, &*after), (2, "5 125 125"));
    }

    #[test]
    fn a_long_list_is_a_harder_step() {
        assert_eq!(step(few, 11, ". . ."), None);
        let (text, cases, _) = step(many, 11, ". . .").unwrap();
        assert!(text.ends_with("So no empty cell in it is 9."), "{text}");
        assert_eq!(cases, 5);
    }
}
