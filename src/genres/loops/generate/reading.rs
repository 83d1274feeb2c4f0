//! Clues that spell a phrase in reading order.
//!
//! With every clue's letter fixed by its turn, hardly any face of a loop could be flipped. So here
//! there is no loop to begin with: the clues move about, towards places where the ladder decides
//! more and more without meeting a contradiction, and the loop is whatever it ends with.

use super::cells::Cells;
use super::descent::Descent;
use super::judge::Judge;
use crate::base::{Cell, GridSize, Random};
use crate::genres::loops::Clue;
use crate::solve::ladder::Board;
use crate::solve::lattice::Point;

/// The loop must cover a quarter of the grid.
pub(super) const CELLS_PER_LOOP_CELL: usize = 4;
/// It may cover this many percent less than a grown loop, as it is not chosen but found.
const COVER_SLACK: usize = 10;
/// The grid's cells for each clue, in tenths, at which puzzles are easiest to find.
const TENTHS_PER_CLUE: usize = 48;
/// A move is kept if it adds less than a random doubt below this.
const TOLERANCE: usize = 12;
/// Moves in a row, for each cell, that may bring no new best before the search is given up.
const PATIENCE: usize = 14;
/// The shares of moves that keep a clue's turn, and that go to a neighbour. The rest go anywhere.
const IN_TURN_PERCENT: usize = 45;
const NEAR_PERCENT: usize = 30;
/// A clue with nothing open around it moves once in this many times that it is picked.
const SETTLED_ODDS: usize = 4;
/// The doubt that a finished puzzle is charged for being too easy.
const TOO_EASY: usize = 6;

/// How often a grid of `size` should spell a phrase of `length` letters.
pub(super) fn repeats(length: usize, size: GridSize, random: &mut Random) -> usize {
    // The best density depends on the letters, so those within a third of the usual are tried.
    let tenths = length * (TENTHS_PER_CLUE * 2 / 3 + random.below(TENTHS_PER_CLUE * 2 / 3));
    ((size.area() * 10 + tenths / 2) / tenths).max(1)
}

/// The side of the square that suits `clues` best.
pub(super) fn best_side(clues: usize) -> usize {
    let doubled = (4 * clues * TENTHS_PER_CLUE / 10).isqrt();
    doubled.div_ceil(2)
}

/// A puzzle that meets the judge's goal, and whose clues are `letters`. Its loop takes nearly
/// `cover` percent of the cells.
pub(super) fn arrange(
    letters: &[char],
    cover: usize,
    judge: &mut Judge,
    random: &mut Random,
) -> Option<Vec<Option<Clue>>> {
    let size = judge.board.size;
    let shortest = size.area() * (cover - COVER_SLACK) / 100;
    let mut places: Vec<usize> = (0..size.area()).collect();
    random.shuffle(&mut places);
    places.truncate(letters.len());
    let (mut next, mut clues) = (places.clone(), vec![None; size.area()]);
    let mut descent = Descent::new(TOLERANCE, PATIENCE * size.area());
    let mut open = Cells::all(size);
    loop {
        next.sort_unstable();
        clues.fill(None);
        for (&place, &letter) in next.iter().zip(letters) {
            clues[place] = Some(Clue::Letter(letter));
        }
        let doubt = assess(&clues, shortest, judge).unwrap_or(usize::MAX);
        if doubt == 0 {
            return Some(clues);
        }
        if descent.accepts(doubt, random) {
            places.copy_from_slice(&next);
            open = judge.open_cells().collect();
        }
        descent.step()?;
        next.copy_from_slice(&places);
        move_one(&mut next, &open, size, random);
    }
}

/// How far `clues` are from the goal; `None` if they can have no loop that is worth drawing.
fn assess(clues: &[Option<Clue>], shortest: usize, judge: &mut Judge) -> Option<usize> {
    judge.withstands(clues).then_some(())?;
    let (board, size) = (&judge.board, judge.board.size);
    let room: Cells =
        size.cells().filter(|&cell| board.marks.possible.contains(Point::of(cell))).collect();
    if room.len() < shortest || room.empty_quarters(size) > 0 {
        None
    } else if board.is_solved() {
        board.solution()?;
        Some(if judge.is_too_easy(clues) { TOO_EASY } else { 0 })
    } else {
        Some(judge.doubt())
    }
}

/// Moves a clue to a free cell. Clues next to the cells in `open` are the likeliest to move, since
/// they undo the least.
fn move_one(places: &mut [usize], open: &Cells, size: GridSize, random: &mut Random) {
    const TRIES: u32 = 20;
    for _ in 0..TRIES {
        let moved = random.below(places.len());
        let Cell { row, column } = size.cell(places[moved]);
        if open.count_around(Cell::new(row, column)) == 0 && !random.chance(1, SETTLED_ODDS) {
            continue;
        }
        let roll = random.below(100);
        let target = if roll < IN_TURN_PERCENT {
            // Between the clues before and after it, so that no letter changes.
            let first = moved.checked_sub(1).map_or(0, |before| places[before] + 1);
            first + random.below(places.get(moved + 1).unwrap_or(&size.area()) - first)
        } else if roll < IN_TURN_PERCENT + NEAR_PERCENT {
            let mut near = |at: usize, side: usize| (at + random.below(3)).clamp(1, side) - 1;
            size.index(Cell::new(near(row, size.height), near(column, size.width)))
        } else {
            random.below(size.area())
        };
        if !places.contains(&target) {
            places[moved] = target;
            return;
        }
    }
}
