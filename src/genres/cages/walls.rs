//! Cages as the walls between them, and Simon Tatham's code for those.
//!
//! The code lists the inner edges: those within each row, then those within each column, and a
//! closing wall. A letter is a wall after that many open edges (`_` none, `a` one), `z` is 25 open
//! edges with no wall, and a number repeats the letter before it.

use crate::base::{Cell, Code, Error, GridSize, Result};

/// The letters for runs of open edges, by length.
const RUN_LETTERS: &str = "_abcdefghijklmnopqrstuvwxy";
const LONGEST_RUN: usize = RUN_LETTERS.len() - 1;
const UNFINISHED_RUN: char = 'z';

/// The pairs of cells on either side of each inner edge, in the order of the code.
pub(crate) fn edges(side: usize) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = move || (0..side).flat_map(move |line| (1..side).map(move |along| (line, along)));
    let across = pairs().map(|(row, column)| [Cell::new(row, column - 1), Cell::new(row, column)]);
    across.chain(pairs().map(|(column, row)| [Cell::new(row - 1, column), Cell::new(row, column)]))
}

/// The code of the walls round some regions, with no repeat counts.
pub(crate) fn write(side: usize, region_of: &dyn Fn(Cell) -> usize) -> String {
    let walls = edges(side).map(|[a, b]| region_of(a) != region_of(b)).chain([true]);
    let (mut letters, mut run) = (String::new(), 0);
    for is_wall in walls {
        if is_wall {
            letters.push(char::from(RUN_LETTERS.as_bytes()[run]));
            run = 0;
        } else if run == LONGEST_RUN {
            letters.push(UNFINISHED_RUN);
            run = 1;
        } else {
            run += 1;
        }
    }
    letters
}

pub(crate) fn is_letter(mark: char) -> bool {
    RUN_LETTERS.contains(mark) || mark == UNFINISHED_RUN
}

/// The regions that a code encloses, in the order of their first cells.
pub(crate) fn read(side: usize, code: &str) -> Result<Vec<Vec<Cell>>> {
    Ok(enclosed(side, &read_walls(code, edges(side).count() + 1)?))
}

/// Each character with the digits that follow it.
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = (char, &str)> {
    std::iter::from_fn(move || {
        let letter = text.chars().next()?;
        let after = &text[letter.len_utf8()..];
        text = after.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((letter, &after[..after.len() - text.len()]))
    })
}

/// Whether each of `count` edges is a wall.
fn read_walls(text: &str, count: usize) -> Result<Vec<bool>> {
    let misfit = || Error::input(Code::BadPuzzle, "the walls do not fit a grid of this size");
    let mut walls = Vec::new();
    for (letter, repeats) in tokens(text) {
        let run = RUN_LETTERS.find(letter).or((letter == UNFINISHED_RUN).then_some(LONGEST_RUN));
        let run = run.ok_or_else(|| {
            Error::input(Code::BadPuzzle, format!("the walls have `{letter}` in them"))
        })?;
        let repeats = if repeats.is_empty() { Ok(1) } else { repeats.parse::<usize>() };
        for _ in 0..repeats.map_err(|_| misfit())? {
            walls.extend(std::iter::repeat_n(false, run));
            walls.extend((letter != UNFINISHED_RUN).then_some(true));
            if walls.len() > count {
                return Err(misfit());
            }
        }
    }
    if walls.len() == count && walls.ends_with(&[true]) { Ok(walls) } else { Err(misfit()) }
}

/// The cages that `walls` enclose, in the order of their first cells.
pub(crate) fn enclosed(side: usize, walls: &[bool]) -> Vec<Vec<Cell>> {
    let size = GridSize::square(side);
    // Each cell is labelled with the first cell that it is known to be joined to.
    let mut labels: Vec<Cell> = size.cells().collect();
    for (pair, _) in edges(side).zip(walls).filter(|&(_, &is_wall)| !is_wall) {
        let [a, b] = pair.map(|cell| labels[size.index(cell)]);
        labels.iter_mut().filter(|label| **label == a.max(b)).for_each(|label| *label = a.min(b));
    }
    let cage = |first| size.cells().filter(|&cell| labels[size.index(cell)] == first).collect();
    size.cells().map(cage).filter(|cells: &Vec<Cell>| !cells.is_empty()).collect()
}
