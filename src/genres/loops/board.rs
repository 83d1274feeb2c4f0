//! A puzzle being solved: the pencil marks, and what the techniques remember between rounds.

use super::marks::Marks;
use super::survey::Survey;
use super::values::{SYMBOLS, Symbol, VALUES, Values};
use super::{Clue, Kind, LoopPuzzle};
use crate::base::{Cell, GridSize};
use crate::solve::Solution;
use crate::solve::lattice::Point;

#[derive(Clone)]
pub(super) struct LoopBoard {
    pub kind: Kind,
    pub size: GridSize,
    pub marks: Marks,
    /// The letter of each symbol, in order of first appearance, so that names decide nothing.
    pub letters: Vec<char>,
    pub survey: Survey,
}

impl LoopBoard {
    /// `clues` has an entry for each cell, row by row.
    pub fn new(kind: Kind, size: GridSize, clues: &[Option<Clue>]) -> Self {
        let mut board = Self {
            kind,
            size,
            marks: Marks::new(size),
            letters: Vec::with_capacity(VALUES),
            survey: Survey::default(),
        };
        board.reset(clues);
        board
    }

    pub fn of(puzzle: &LoopPuzzle) -> Self {
        Self::new(puzzle.kind, puzzle.size, &puzzle.clues)
    }

    /// Starts again, with other clues on the same grid.
    pub fn reset(&mut self, clues: &[Option<Clue>]) {
        self.marks.clear(self.size);
        self.letters.clear();
        self.survey.clear();
        for (index, clue) in clues.iter().enumerate() {
            if let Some(clue) = *clue {
                self.add_clue(self.size.cell(index), clue);
            }
        }
    }

    fn add_clue(&mut self, cell: Cell, clue: Clue) {
        let symbol = match clue {
            Clue::Number(number) => {
                let symbol = usize::from(number).min(SYMBOLS - 1);
                self.marks.values[symbol] = Values::only(symbol as u32);
                symbol
            }
            Clue::Letter(letter) => self.symbol_of(letter).unwrap_or_else(|| {
                if self.letters.len() < SYMBOLS {
                    self.letters.push(letter);
                }
                self.letters.len() - 1
            }),
        };
        self.marks.letters = self.letters.len();
        self.marks.add_clue(Point::of(cell), symbol);
        self.survey.add(Point::of(cell), symbol);
    }

    fn symbol_of(&self, letter: char) -> Option<Symbol> {
        self.letters.iter().position(|&known| known == letter)
    }

    pub fn has_undecided_link(&self, cell: Cell) -> bool {
        Point::of(cell).links().iter().any(|&link| self.marks.is_undecided(link))
    }

    pub fn is_letter_undecided(&self, letter: char) -> bool {
        self.symbol_of(letter).is_none_or(|symbol| !self.marks.values[symbol].is_known())
    }

    /// The values left to each letter, in order of first appearance.
    pub fn letter_values(&self) -> &[Values] {
        self.marks.letter_values()
    }

    /// Whether the marks break a rule, which shows that the clues have no solution.
    pub fn is_contradicted(&self) -> bool {
        self.marks.fault(!0).is_some()
    }

    /// The answer, once the board is solved and breaks no rule.
    pub fn solution(&self) -> Option<Solution> {
        if !self.marks.are_complete() || self.is_contradicted() {
            return None;
        }
        let start = self.marks.closed_at?;
        let cells = self.marks.line_from(start).map(Point::cell).collect();
        let values = self.marks.letter_values().iter().map(|values| values.least() as u8);
        let letters = self.letters.iter().copied().zip(values);
        Some(Solution::of_loop(cells, (self.kind == Kind::Lettered).then(|| letters.collect())))
    }
}
