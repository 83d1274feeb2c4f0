//! Game IDs of Simon Tatham's Unequal, such as `4:0,0L,2,0D,…`.
//!
//! Each cell in reading order has its digit or 0, a letter for each side on which the neighbour is
//! smaller, and a comma.

use super::info::checked_side;
use super::puzzle::FutoshikiPuzzle;
use super::read::checked;
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::lacking;

const SIDES: [char; 4] = ['U', 'R', 'D', 'L'];

fn neighbour(cell: usize, letter: char, side: usize) -> Option<usize> {
    match letter {
        'U' => cell.checked_sub(side),
        'R' => Some(cell + 1).filter(|next| next % side != 0),
        'D' => Some(cell + side).filter(|&next| next < side * side),
        'L' => (!cell.is_multiple_of(side)).then(|| cell - 1),
        _ => None,
    }
}

pub(super) fn write(puzzle: &FutoshikiPuzzle) -> String {
    let side = puzzle.side();
    let mut id = format!("{side}:");
    for (cell, digit) in puzzle.givens.digits.iter().enumerate() {
        let has_sign = |&letter: &char| {
            neighbour(cell, letter, side).is_some_and(|other| puzzle.is_less(other, cell))
        };
        id += &format!("{digit}{},", String::from_iter(SIDES.into_iter().filter(has_sign)));
    }
    id
}

/// `None` unless `line` starts as an ID does: a side, perhaps more letters, `:` and some cells.
pub(super) fn read(line: &str) -> Option<Result<FutoshikiPuzzle>> {
    const FEWEST_CELLS: usize = 8;
    let (parameters, cells) = line.trim().split_once(':')?;
    let number = parameters.trim_end_matches(|c: char| c.is_ascii_lowercase());
    let side: u8 = number.parse().ok()?;
    let cells = cells.trim_end_matches(',').split(',').map(str::trim);
    let is_cell = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.len() <= 6;
    if cells.clone().take_while(is_cell).count() < FEWEST_CELLS || line.contains(". ") {
        return None;
    }
    if parameters[number.len()..].starts_with('a') {
        return Some(Err(lacking("Unequal's variant “Adjacent”")));
    }
    Some(checked_side(GridSize::square(side.into())).and_then(|side| {
        described(side, cells).map_err(|error| {
            error.within("in this Unequal ID").help("copy the whole ID again, on one line")
        })
    }))
}

fn described<'a>(
    side: usize,
    cells: impl Iterator<Item = &'a str> + Clone,
) -> Result<FutoshikiPuzzle> {
    let (size, count) = (GridSize::square(side), cells.clone().count());
    let fault = |message: String| Error::input(Code::BadPuzzle, message);
    if count != size.area() {
        return Err(fault(format!("there are {count} cells, not {}", size.area())));
    }
    let (mut digits, mut signs) = (Vec::new(), Vec::new());
    for (cell, text) in cells.enumerate() {
        let letters = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let wrong = || fault(format!("{} cannot be `{text}`", size.cell(cell)));
        digits.push(text[..text.len() - letters.len()].parse().map_err(|_| wrong())?);
        for letter in letters.chars() {
            let smaller = neighbour(cell, letter.to_ascii_uppercase(), side);
            signs.push([smaller.ok_or_else(wrong)?, cell]);
        }
    }
    checked(side, digits, signs)
}
