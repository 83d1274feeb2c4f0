//! A puzzle being solved: the pencil marks, and what the techniques remember between rounds.

use super::lattice::{EVEN, Point, bits};
use super::moves::Reason;
use super::sheet::{SYMBOLS, Sheet, Symbol};
use super::techniques::{self, Survey};
use super::values::{VALUES, Values};
use super::{Clue, Kind, Move};
use crate::base::{Cell, GridSize};
use crate::solve::Solution;
use crate::solve::ladder::{Board, Rung};

#[derive(Clone)]
pub(super) struct LoopBoard {
    pub kind: Kind,
    pub size: GridSize,
    pub sheet: Sheet,
    /// The letter of each symbol, in order of first appearance, so that names decide nothing.
    pub letters: Vec<char>,
    pub survey: Survey,
    pub relates_letters: bool,
    /// Whether ways round clues may be supposed one by one. That finishes more setters' puzzles,
    /// but is too like trial and error for a generated one to need it.
    pub supposes_ways: bool,
}

impl LoopBoard {
    /// `clues` has an entry for each cell, row by row.
    pub fn new(kind: Kind, size: GridSize, clues: &[Option<Clue>]) -> Self {
        let mut board = Self {
            kind,
            size,
            sheet: Sheet::new(size),
            letters: Vec::with_capacity(VALUES),
            survey: Survey::default(),
            relates_letters: true,
            supposes_ways: false,
        };
        board.reset(clues);
        board
    }

    /// Starts again, with other clues on the same grid.
    pub fn reset(&mut self, clues: &[Option<Clue>]) {
        self.sheet.clear(self.size);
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
                self.sheet.values[symbol] = Values::only(symbol as u32);
                symbol
            }
            Clue::Letter(letter) => self.symbol_of(letter).unwrap_or_else(|| {
                if self.letters.len() < SYMBOLS {
                    self.letters.push(letter);
                }
                self.letters.len() - 1
            }),
        };
        self.sheet.letters = self.letters.len();
        self.sheet.add_clue(Point::of(cell), symbol);
        self.survey.add(Point::of(cell), symbol);
    }

    /// Allows or forbids the techniques that relate unsolved letters to each other: `same-letter`,
    /// `different-letters` and `letter-subsets`.
    pub fn relate_letters(&mut self, is_allowed: bool) {
        self.relates_letters = is_allowed;
    }

    fn symbol_of(&self, letter: char) -> Option<Symbol> {
        self.letters.iter().position(|&known| known == letter)
    }

    pub fn has_undecided_link(&self, cell: Cell) -> bool {
        Point::of(cell).links().iter().any(|&link| self.sheet.is_undecided(link))
    }

    pub fn is_letter_undecided(&self, letter: char) -> bool {
        self.symbol_of(letter).is_none_or(|symbol| !self.sheet.values[symbol].is_known())
    }

    /// The values left to each letter, in order of first appearance.
    pub fn letter_values(&self) -> &[Values] {
        self.sheet.letter_values()
    }

    /// Whether the marks break a rule, which shows that the clues have no solution.
    pub fn is_contradicted(&self) -> bool {
        self.sheet.fault(!0).is_some()
    }

    /// The answer, once the board is solved and breaks no rule.
    pub fn solution(&self) -> Option<Solution> {
        if !self.is_solved() || self.is_contradicted() {
            return None;
        }
        let start = self.sheet.closed_at?;
        let cells = self.sheet.line_from(start).map(Point::cell).collect();
        let values = self.sheet.letter_values().iter().map(|values| values.least() as u8);
        let letters = self.letters.iter().copied().zip(values);
        Some(Solution::of_loop(cells, (self.kind == Kind::Lettered).then(|| letters.collect())))
    }
}

impl Board for LoopBoard {
    type Move = Move;

    fn ladder(&self) -> &'static [Rung<Self>] {
        techniques::ladder(self.kind)
    }

    fn is_open(&self, step: &Move) -> bool {
        self.sheet.is_open(step)
    }

    fn apply(&mut self, step: &Move) {
        match step.reason {
            Reason::SupposedWay => self.survey.cross_out(step.at, step.marks),
            _ => self.sheet.apply(step),
        }
    }

    fn cases(&self, step: &Move) -> u32 {
        step.cases.into()
    }

    fn is_solved(&self) -> bool {
        self.sheet.closed_at.is_some()
            && self.sheet.letter_values().iter().all(|values| values.is_known())
    }

    fn unknowns(&self) -> u32 {
        let sheet = &self.sheet;
        let unfinished = |y| sheet.possible[y] & EVEN & !sheet.sure.links_in_row(y).two;
        let cells: u32 = bits(sheet.cell_rows).map(|y| unfinished(y).count_ones()).sum();
        cells + self.sheet.letter_values().iter().filter(|values| !values.is_known()).count() as u32
    }
}
