//! One cage and one line.
//!
//! If every way to fill a cage puts some digit in a line, the rest of the line cannot have it. The
//! other way round, if a line has no place for a digit outside one cage, then the cage can only be
//! filled in the ways that put it there.

use crate::genres::calcudoku::board::CalcudokuBoard;
use crate::genres::calcudoku::lanes::Lanes;
use crate::genres::calcudoku::marks::Marks;
use crate::genres::calcudoku::moves::{Move, Reason};
use crate::genres::calcudoku::notes::Notes;
use crate::genres::calcudoku::puzzle::LARGEST_SIDE;
use crate::genres::calcudoku::watch::{CageWatch, LineWatch, Lines};
use crate::solve::digits::{DigitSet, Slots};

/// The lines in which `cage` has several empty cells.
fn shared_lines(marks: &Marks, cage: usize) -> Lines {
    let lines = marks.open_cells(marks.cage(cage)).map(|cell| marks.lines_of(cell));
    let none = Lines::default();
    lines.fold((none, none), |(once, twice), own| (once | own, twice | (once & own))).1
}

/// The empty cells of `line` that are in none of `cages`.
pub(super) fn slots_outside(marks: &Marks, line: usize, cages: &[usize]) -> Slots {
    let house = &marks.grid.houses()[line];
    let is_outside = |&slot: &usize| !cages.contains(&marks.cage_of(house.cell(slot)));
    marks.grid.open(line).iter().filter(is_outside).collect()
}

/// The digits that every possible filling has in `lanes`.
fn certain_digits(notes: &Notes, lanes: Lanes) -> DigitSet {
    let mut certain = notes.available;
    for &filling in notes.fillings() {
        certain &= (filling & lanes).union();
        if certain.is_empty() {
            break;
        }
    }
    certain
}

/// Finds the digits that cages with a load of at most `most_load` must put in a line.
pub fn claims(board: &mut CalcudokuBoard, most_load: u32, moves: &mut Vec<Move>) {
    board.refresh();
    board.marks.search(CageWatch::Claim, |marks, cage| {
        let notes = &board.notes[cage];
        if notes.open < 2 || notes.fillings().is_empty() {
            return false;
        }
        let mut has_claim = false;
        for line in shared_lines(marks, cage).iter() {
            let certain = certain_digits(notes, notes.open_lanes_in(Lines::only(line), marks));
            if certain.is_empty() {
                continue;
            }
            let slots = slots_outside(marks, line, &[cage]);
            let digits = certain & options_at(marks, line, slots);
            has_claim |= !digits.is_empty();
            if !digits.is_empty() && notes.load() <= most_load {
                let (cage, line, cases) = (cage as u8, line as u8, notes.cases as u8);
                moves.push(Move::Claim { cage, partner: None, line, slots, digits, cases });
            }
        }
        has_claim
    });
}

/// The candidates of some cells of `line`, all together.
pub(super) fn options_at(marks: &Marks, line: usize, slots: Slots) -> DigitSet {
    let cells = marks.grid.houses()[line].cells_at(slots);
    cells.fold(DigitSet::EMPTY, |all, cell| all | marks.grid.options(cell))
}

/// Finds the digits that a line needs from one cage.
pub fn needed_digits(board: &mut CalcudokuBoard, moves: &mut Vec<Move>) {
    board.search_lines(LineWatch::NeededDigit, |CalcudokuBoard { marks, notes, .. }, line| {
        let grid = &marks.grid;
        let before = moves.len();
        for (cage, digits) in confined_digits(marks, line) {
            let notes = &notes[cage];
            if notes.open < 2 {
                continue;
            }
            let lanes = notes.open_lanes_in(Lines::only(line), marks);
            for digit in (digits - certain_digits(notes, lanes)).iter() {
                let with_it = notes
                    .fillings()
                    .iter()
                    .filter(|&&filling| (filling & lanes).union().contains(digit));
                let kept = with_it.copied().reduce(|all, one| all | one);
                if let Some(cut) =
                    kept.map(|kept| notes.cut_to(kept)).filter(|cut| cut.is_open(grid))
                {
                    let reason = Reason::NeededDigit { line: line as u8, digit };
                    let (cage, cases) = (cage as u8, notes.cases as u8);
                    moves.push(Move::Narrow { cage, cut, cases, reason });
                }
            }
        }
        moves.len() > before
    });
}

/// Each cage in which alone `line` has places for some digits, with those digits.
fn confined_digits(marks: &Marks, line: usize) -> impl Iterator<Item = (usize, DigitSet)> {
    let grid = &marks.grid;
    let mut offers = [(0, DigitSet::EMPTY); LARGEST_SIDE];
    let mut cages = 0;
    for cell in grid.houses()[line].cells_at(grid.open(line)) {
        let cage = marks.cage_of(cell);
        let place = offers[..cages].iter().position(|offer| offer.0 == cage).unwrap_or(cages);
        offers[place] = (cage, offers[place].1 | grid.options(cell));
        cages = cages.max(place + 1);
    }
    let spread =
        |(once, twice), &(_, digits): &(usize, DigitSet)| (once | digits, twice | (once & digits));
    let (_, shared) = offers[..cages].iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), spread);
    let own = offers.into_iter().take(cages).map(move |(cage, digits)| (cage, digits - shared));
    own.filter(|(_, digits)| !digits.is_empty())
}

#[cfg(test)]
mod tests {
    use crate::genres::calcudoku::testing::Drawn;

    #[test]
    fn a_digit_in_every_combination_leaves_the_line() {
        // (1, 2, 5) or (1, 3, 4).
        Drawn::new(6, "aaa", "8+").noted().leaves("cage-line", "12345 12345 12345 23456");
    }

    #[test]
    fn a_cage_supplies_the_digit_that_has_no_other_place() {
        Drawn::new(5, "aa", "1-").marked(". . -5 -5 -5").leaves("needed-digit", "45 45 1234");
    }
}
