//! Take an open cell at the edge of what is still open, where a mark has most effect. Suppose that
//! it is filled, or empty, and make the plainest deductions from there. If a few of them leave a
//! line that cannot be finished, the cell is the opposite. The cells further in are tried last.

use std::collections::VecDeque;

use super::{LineTechnique, blocks, counting, edges, pushing};
use crate::base::Cell;
use crate::base::bits::ones;
use crate::genres::nonogram::board::NonogramBoard;
use crate::genres::nonogram::line::extent;
use crate::genres::nonogram::moves::{LineMove, Move};
use crate::solve::ladder::MOST_SUPPOSED_STEPS;

/// Those of the two lowest rungs.
const PLAINEST: [LineTechnique; 7] = [
    counting::finished_line,
    counting::full_line,
    edges::edge,
    blocks::last_run,
    blocks::finished_run,
    pushing::overlap,
    edges::small_gap,
];
/// So many deductions are tried, in the hope that few of them are needed.
const MOST_EXPLORED: usize = 40;

pub struct Refutation {
    pub steps: Vec<LineMove>,
    /// The line that cannot be finished.
    pub broken: usize,
}

pub fn find(board: &mut NonogramBoard, moves: &mut Vec<Move>) {
    let mut ends = Vec::new();
    for line in board.open_lines() {
        let open = extent(board.line(line).open());
        ends.extend([open.start, open.end - 1].map(|at| board.puzzle.cell(line, at)));
    }
    let (outer, inner): (Vec<_>, _) =
        board.open_cells().into_iter().partition(|cell| ends.contains(cell));
    try_each(board, outer, moves);
    if moves.is_empty() {
        try_each(board, inner, moves);
    }
}

fn try_each(board: &NonogramBoard, cells: Vec<Cell>, moves: &mut Vec<Move>) {
    for (cell, is_filled) in cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]) {
        let steps = refute(board, cell, is_filled).map(|found| 1 + found.steps.len() as u32);
        moves.extend(steps.map(|steps| Move::Suppose { cell, is_filled, steps }));
    }
}

pub fn refute(board: &NonogramBoard, cell: Cell, is_filled: bool) -> Option<Refutation> {
    let mut supposed = board.clone();
    supposed.mark(cell, is_filled);
    let (mut trail, broken) = explore(supposed.clone(), cell)?;
    // A step that marks no line that is looked at later cannot matter.
    let mut lines = vec![broken];
    for index in (0..trail.len()).rev() {
        let step = trail[index].1;
        let mut crossed =
            ones(step.found.marks.cells()).map(|at| board.puzzle.across(step.line, at));
        if lines.contains(&step.line) || crossed.any(|line| lines.contains(&line)) {
            lines.push(step.line);
        } else {
            trail.remove(index);
        }
    }
    for index in (0..trail.len()).rev() {
        let fewer = [&trail[..index], &trail[index + 1..]].concat();
        if replay(supposed.clone(), &fewer, broken).is_some() {
            trail = fewer;
        }
    }
    let steps = replay(supposed, &trail, broken)?;
    (steps.len() <= MOST_SUPPOSED_STEPS).then_some(Refutation { steps, broken })
}

type Trail = Vec<(LineTechnique, LineMove)>;

/// Spreads out from `cell`, nearest lines first, until one is broken.
fn explore(mut board: NonogramBoard, cell: Cell) -> Option<(Trail, usize)> {
    let (mut trail, mut due) = (Trail::new(), VecDeque::from(board.puzzle.lines_of(cell)));
    if let Some(&line) = due.iter().find(|&&line| !board.line(line).can_be_finished()) {
        return Some((trail, line));
    }
    while let Some(line) = due.pop_front().filter(|_| trail.len() < MOST_EXPLORED) {
        while let Some((technique, step)) =
            PLAINEST.iter().find_map(|&technique| Some((technique, board.look(line, technique)?)))
        {
            board.make(&step);
            trail.push((technique, step));
            for across in ones(step.found.marks.cells()).map(|at| board.puzzle.across(line, at)) {
                if !board.line(across).can_be_finished() {
                    return Some((trail, across));
                }
                due.extend((!due.contains(&across)).then_some(across));
            }
        }
    }
    None
}

/// The steps as they come out when just these are made, if they still break the line.
fn replay(mut board: NonogramBoard, trail: &Trail, broken: usize) -> Option<Vec<LineMove>> {
    let mut steps = Vec::new();
    for &(technique, LineMove { line, .. }) in trail {
        if board.line(line).can_be_finished() {
            steps.extend(board.look(line, technique).inspect(|step| board.make(step)));
        }
    }
    (!board.line(broken).can_be_finished()).then_some(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::nonogram::puzzle::NonogramPuzzle;

    #[test]
    fn a_run_in_the_corner_would_break_the_next_row() {
        let puzzle = NonogramPuzzle::of_drawing("..##.. ...#.. ##.... ##..## ..#.## ......");
        let board = NonogramBoard::new(&puzzle);
        // The 2 of row 1 would start both 2s of the first columns, but row 2 has only a 1.
        let found = refute(&board, Cell::new(0, 0), true).unwrap();
        let lines: Vec<usize> = found.steps.iter().map(|step| step.line).collect();
        assert_eq!((lines, found.broken), (vec![0, 6, 7], 1));
        assert!(refute(&board, Cell::new(0, 2), true).is_none());
    }
}
