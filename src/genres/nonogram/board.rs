//! A Nonogram with a solver's marks.

use super::line::{Line, Marks};
use super::moves::{LineMove, Move};
use super::puzzle::NonogramPuzzle;
use super::techniques::{LineTechnique, deduce};
use crate::base::Cell;
use crate::base::bits::ones;

/// How many techniques look at single lines.
pub(super) const LINE_TECHNIQUES: usize = 12;

#[derive(Clone)]
pub(super) struct NonogramBoard {
    pub puzzle: NonogramPuzzle,
    marks: Vec<Marks>,
    /// The lines that have open cells.
    open: u128,
    /// For each technique, the lines in which it has found nothing since they last changed.
    barren: [u128; LINE_TECHNIQUES],
}

impl NonogramBoard {
    pub fn new(puzzle: &NonogramPuzzle) -> Self {
        let lines = puzzle.line_count();
        let (marks, open) = (vec![Marks::default(); lines], (1 << lines) - 1);
        Self { puzzle: puzzle.clone(), marks, open, barren: [0; LINE_TECHNIQUES] }
    }

    pub fn line(&self, line: usize) -> Line {
        Line::new(self.puzzle.runs(line), self.puzzle.length(line), self.marks[line])
    }

    pub fn marks(&self, line: usize) -> Marks {
        self.marks[line]
    }

    pub fn open_lines(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.open)
    }

    pub fn open_cells(&self) -> Vec<Cell> {
        let is_open = |cell: &Cell| self.marks[cell.row].cells() >> cell.column & 1 == 0;
        self.puzzle.size.cells().filter(is_open).collect()
    }

    pub fn mark(&mut self, cell: Cell, is_filled: bool) {
        for (line, at) in self.puzzle.lines_of(cell).into_iter().zip([cell.column, cell.row]) {
            let marks = &mut self.marks[line];
            *if is_filled { &mut marks.filled } else { &mut marks.crossed } |= 1 << at;
            if marks.cells().trailing_ones() as usize == self.puzzle.length(line) {
                self.open &= !(1 << line);
            }
            self.barren.iter_mut().for_each(|lines| *lines &= !(1 << line));
        }
    }

    pub fn make(&mut self, step: &LineMove) {
        for (at, is_filled) in step.found.marks.each() {
            self.mark(self.puzzle.cell(step.line, at), is_filled);
        }
    }

    pub fn look(&self, line: usize, technique: LineTechnique) -> Option<LineMove> {
        if self.open >> line & 1 == 0 {
            return None;
        }
        Some(LineMove { line, seen: self.marks[line], found: deduce(technique, &self.line(line))? })
    }

    /// Adds what `technique` finds in each line. `number` tells it from the other techniques.
    pub fn sweep(&mut self, number: usize, technique: LineTechnique, moves: &mut Vec<Move>) {
        for line in ones(self.open & !self.barren[number]) {
            match self.look(line, technique) {
                Some(step) => moves.push(Move::Line(step)),
                None => self.barren[number] |= 1 << line,
            }
        }
    }
}
