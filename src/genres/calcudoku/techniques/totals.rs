//! The sum, product and parity of a line, or of a few lines side by side.
//!
//! A line holds each digit once, so its empty cells have a known sum and a known product. Take
//! away the cages whose share of that is certain. If one or two cages are left, they must make up
//! the rest exactly. Often only the parity of a share is certain, as with a difference of two
//! cells; then the last cage's share is known to be odd, or to be even.

use super::portion::{List, Portion};
use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::cage::Operation;
use crate::genres::calcudoku::combinations::Combination;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::moves::{Measure, Move, Reason};
use crate::genres::calcudoku::watch::{LineWatch, Lines, band};
use crate::solve::digits::DigitSet;

/// The most lines that are taken together.
const WIDEST_BAND: usize = 4;
/// Nobody multiplies further than this on paper.
const LARGEST_PRODUCT: u64 = 99_999_999;

impl Measure {
    fn join(self, a: u64, b: u64) -> u64 {
        match self {
            Self::Sum => a + b,
            Self::Product => a.saturating_mul(b),
            Self::Parity => (a + b) % 2,
        }
    }

    /// What must be joined to `part` to make `whole`.
    pub fn rest(self, whole: u64, part: u64) -> Option<u64> {
        match self {
            Self::Sum => whole.checked_sub(part),
            Self::Product => whole.checked_div(part).filter(|rest| rest * part == whole),
            Self::Parity => Some((whole ^ part) % 2),
        }
    }

    fn of(self, digits: impl Iterator<Item = u8>) -> u64 {
        let empty = u64::from(self == Self::Product);
        digits.fold(empty, |total, digit| self.join(total, digit.into()))
    }

    /// With two shares of unknown parity, either could be odd.
    fn most_uncertain(self) -> usize {
        if self == Self::Parity { 1 } else { 2 }
    }
}

/// A cage's share of the total.
#[derive(Clone, Copy)]
pub struct Term<'a> {
    pub cage: usize,
    portion: Portion<'a>,
    /// Where `portion` is the cage's one cell outside the lines: the total of all its empty cells.
    whole: Option<u64>,
    /// The values that the share can have.
    pub values: List<u64>,
}

impl Term<'_> {
    /// The digits that its cells can hold with a value that `is_allowed`, if they are in the
    /// cage's notes and few enough to list.
    pub fn combinations(
        &self,
        measure: Measure,
        is_allowed: impl Fn(u64) -> bool,
    ) -> Option<Vec<Combination>> {
        let Portion::Cells { .. } = self.portion else { return None };
        let list = self.portion.list(List::<u64>::LONGEST, |filling| {
            is_allowed(value(measure, None, filling)).then(|| filling.digits().collect())
        })?;
        Some(list.iter().flatten().copied().collect())
    }

    /// Whether its values are simply a cell's candidates.
    pub fn is_one_cell(&self) -> bool {
        matches!(self.portion, Portion::Cell { .. }) && self.whole.is_none()
    }

    /// The cage's one cell outside the lines, if the values come from that, with the total of all
    /// the cage's empty cells.
    pub fn sticking_out(&self) -> Option<(usize, u64)> {
        let Portion::Cell { cell, .. } = self.portion else { return None };
        Some((cell.into(), self.whole?))
    }
}

pub enum Share<'a> {
    Certain(u64),
    Uncertain(Term<'a>),
}

/// The share of a filling of a term's portion; 0, which no rest can be, for one that has none.
fn value(measure: Measure, whole: Option<u64>, filling: Lanes) -> u64 {
    let own = measure.of(filling.digits());
    whole.map_or(own, |whole| measure.rest(whole, own).unwrap_or(0))
}

/// The total of all the empty cells of `cage`, if its clue gives that.
pub fn by_clue(marks: &Marks, cage: usize, measure: Measure) -> Option<u64> {
    let goal = marks.goal(marks.cage(cage));
    let written = match measure {
        Measure::Product if goal.is_by(Operation::Multiply) => goal.product,
        Measure::Sum | Measure::Parity if goal.is_by(Operation::Add) => goal.sum,
        _ => return None,
    };
    measure.rest(goal.target, written)
}

/// The share of `cage` in `lines`, if it can have at most `most` values.
pub fn share(
    board: &CalcudokuBoard,
    cage: usize,
    lines: Lines,
    measure: Measure,
    most: usize,
) -> Option<Share<'_>> {
    let (marks, clue) = (&board.marks, board.marks.cage(cage));
    let mut outside = marks.open_cells(clue).filter(|&c| !marks.lines_of(c).meets(lines));
    let sticking_out = outside.next();
    if sticking_out.is_none()
        && let Some(whole) = by_clue(marks, cage, measure)
    {
        return Some(Share::Certain(whole));
    }
    let (portion, whole) = match Portion::of(board, cage, lines) {
        Some(portion) => (portion, None),
        None if outside.next().is_some() => return None,
        None => (
            Portion::of_cell(board, marks.index(sticking_out?)),
            Some(by_clue(marks, cage, measure)?),
        ),
    };
    let values = portion.list(most, |filling| value(measure, whole, filling))?;
    Some(match *values {
        [only] => Share::Certain(only),
        _ => Share::Uncertain(Term { cage, portion, whole, values }),
    })
}

/// The total of the empty cells of `lines`.
pub fn total(board: &CalcudokuBoard, lines: Lines, measure: Measure) -> u64 {
    measure.of(lines.iter().flat_map(|line| board.marks.grid.needed(line).iter()))
}

/// What the certain shares leave of the total, and the one or two terms that must make that up.
pub struct Balance<'a> {
    pub rest: u64,
    pub terms: [Option<Term<'a>>; 2],
}

impl<'a> Balance<'a> {
    pub fn of(board: &'a CalcudokuBoard, lines: Lines, measure: Measure) -> Option<Self> {
        let mut rest = Some(total(board, lines, measure)).filter(|&all| all <= LARGEST_PRODUCT)?;
        let (mut terms, mut count) = ([None; 2], 0);
        for cage in board.marks.cages_in(lines).iter() {
            let most = if count < measure.most_uncertain() { List::<u64>::LONGEST } else { 1 };
            match share(board, cage, lines, measure, most)? {
                Share::Certain(value) => rest = measure.rest(rest, value)?,
                Share::Uncertain(term) => {
                    *terms.get_mut(count)? = Some(term);
                    count += 1;
                }
            }
        }
        Some(Self { rest, terms })
    }

    /// Whether a term can have `value`, given the `other`.
    pub fn allows(&self, value: u64, other: Option<&Term<'_>>, measure: Measure) -> bool {
        match other {
            Some(other) => other.values.iter().any(|&its| measure.join(value, its) == self.rest),
            None => value == self.rest,
        }
    }
}

fn find_in(board: &CalcudokuBoard, lines: Lines, measure: Measure, moves: &mut Vec<Move>) {
    let Some(balance) = Balance::of(board, lines, measure) else { return };
    let [first, second] = balance.terms.each_ref().map(Option::as_ref);
    let cases = balance.terms.iter().flatten().map(|term| term.values.len() as u8).sum();
    for (own, other) in [(first, second), (second, first)] {
        let is_allowed = |value| balance.allows(value, other, measure);
        let Some(own) = own.filter(|own| !own.values.iter().copied().all(is_allowed)) else {
            continue;
        };
        let cut = own.portion.cut(|filling| is_allowed(value(measure, own.whole, filling)));
        if let Some(cut) = cut.filter(|cut| cut.is_open(&board.marks.grid)) {
            let reason = Reason::Total { lines, measure };
            moves.push(Move::Narrow { cage: own.cage as u8, cut, cases, reason });
        }
    }
}

/// How many cells of `line` are alone there in their cages, and could add more than one value. That
/// dismisses most lines before any cage's fillings are read.
fn uncertain_cells(marks: &Marks, line: usize, measure: Measure) -> usize {
    const ODD: DigitSet = DigitSet::from_bits(0xaaaa);
    let cells = marks.grid.houses()[line].cells_at(marks.grid.open(line));
    let is_uncertain = |&cell: &usize| {
        let (options, cage) = (marks.grid.options(cell), marks.cage_of(cell));
        let varies = match measure {
            Measure::Parity => options.meets(ODD) && !options.is_subset_of(ODD),
            Measure::Sum | Measure::Product => options.has_several(),
        };
        varies && cells.clone().all(|other| other == cell || marks.cage_of(other) != cage)
    };
    cells.clone().filter(is_uncertain).count()
}

pub fn in_one_line(board: &mut CalcudokuBoard, measure: Measure, moves: &mut Vec<Move>) {
    let watch = match measure {
        Measure::Sum => LineWatch::Sum,
        Measure::Product => LineWatch::Product,
        Measure::Parity => LineWatch::Parity,
    };
    board.search_lines(watch, |board, line| {
        let before = moves.len();
        if uncertain_cells(&board.marks, line, measure) <= measure.most_uncertain() {
            find_in(board, Lines::only(line), measure, moves);
        }
        moves.len() > before
    });
}

pub fn in_bands(board: &mut CalcudokuBoard, measure: Measure, moves: &mut Vec<Move>) {
    board.refresh();
    let side = board.marks.side();
    let is_unfinished = |line| !board.marks.grid.open(line).is_empty();
    for width in 2..=WIDEST_BAND.min(side) {
        for first in (0..=side - width).flat_map(|offset| [offset, side + offset]) {
            // A finished line at either edge adds nothing to the narrower band.
            if is_unfinished(first) && is_unfinished(first + width - 1) {
                find_in(board, band(first, width), measure, moves);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_line_sum_gives_the_cell_that_is_left() {
        Drawn::new(6, "aabbbc/.....c", "7+ 10+ 1-").leaves("line-sum", ". . . . . 4");
    }

    #[test]
    fn a_line_product_gives_the_cell_that_is_left() {
        Drawn::new(5, "aabbc/....c", "4x 6x 1-").leaves("line-product", ". . . . 5");
    }

    #[test]
    fn differences_fix_the_parity_of_the_last_cage() {
        // 21 less an odd and an even share is even, which 1 + 2 and 3 + 6 are not.
        Drawn::new(6, "aabbcc", "1- 2- 2/").leaves("parity", ". . . . 24 24");
    }

    #[test]
    fn two_rows_are_totalled_together() {
        let rows = "aabb/aabc/...c";
        Drawn::new(4, rows, "8+ 9+ 1-").leaves("band-sum", ". . . . . . . 3");
        Drawn::new(4, rows, "24x 12x 1-").leaves("band-product", ". . . . . . . 2");
        Drawn::new(4, "abcd/abcd", "1- 1- 2- 2/").leaves("band-parity", ". . . 24 . . . 24");
    }
}
