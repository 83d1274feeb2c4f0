//! A grid of given digits: reading it, writing it and drawing it.

use serde::{Serialize, Serializer};

use crate::base::{Cell, GridSize, Result};
use crate::drawing::{Frame, GridStyle};
use crate::input::Node;
use crate::solve::Solution;

/// It serialises as its rows, each a string of digits and dots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Givens {
    pub size: GridSize,
    /// In reading order, with 0 for an empty cell.
    pub digits: Vec<u8>,
}

impl Givens {
    /// The meaning of a typed mark: a digit, or 0 for an empty cell.
    pub fn read_mark(mark: char) -> Option<u8> {
        if "._-·".contains(mark) { Some(0) } else { mark.to_digit(10).map(|digit| digit as u8) }
    }

    /// Reads `rows`, with neither side over `largest`.
    pub fn read(rows: &Node, largest: usize) -> Result<Self> {
        let expected = "a digit from 1 to 9, or `.` for an empty cell";
        let (size, digits) = rows.grid(largest, expected, Self::read_mark)?;
        Ok(Self { size, digits })
    }

    pub fn digit(&self, cell: Cell) -> u8 {
        self.digits[self.size.index(cell)]
    }

    /// `solution` as givens, if it fills this grid and agrees with it.
    pub fn filled_by(&self, solution: &Solution) -> Option<Self> {
        let digits = solution.digits(self.size)?;
        let agrees =
            |(&given, &digit): (&u8, &u8)| (1..=9).contains(&digit) && [0, digit].contains(&given);
        self.digits.iter().zip(&digits).all(agrees).then_some(Self { size: self.size, digits })
    }

    /// The same grid with `digit` in `cell`, if that is empty, and a description of it for a setter.
    pub fn with_digit(&self, cell: Cell, digit: u8) -> Option<(Self, String)> {
        let mut givens = self.clone();
        givens.digits[self.size.index(cell)] = digit;
        let article = if digit == 8 { "an" } else { "a" };
        (self.digit(cell) == 0).then(|| (givens, format!("{article} {digit} at {cell}")))
    }

    /// The same grid with the digits that `solution` has in `cells`.
    pub fn with_digits(&self, cells: &[Cell], solution: &Solution) -> Self {
        let mut givens = self.clone();
        cells.iter().for_each(|&cell| givens.digits[self.size.index(cell)] = solution.digit(cell));
        givens
    }

    pub fn filled_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.digit(cell) != 0).collect()
    }

    /// Only the givens at these positions among the [filled cells](Self::filled_cells).
    pub fn keeping(&self, kept: &[usize]) -> Self {
        let (cells, mut digits) = (self.filled_cells(), vec![0; self.digits.len()]);
        kept.iter().for_each(|&at| digits[self.size.index(cells[at])] = self.digit(cells[at]));
        Self { size: self.size, digits }
    }

    /// Every cell on one line.
    pub fn to_line(&self) -> String {
        self.digits.iter().map(|&digit| mark(digit)).collect()
    }

    /// The character for `cell` in a terminal.
    pub fn mark(&self, cell: Cell, solution: Option<&Solution>) -> char {
        mark(solution.map_or(self.digit(cell), |solution| solution.digit(cell)))
    }

    /// The lines of a drawing for a terminal, ruled into blocks of `block` cells.
    pub fn to_text(&self, solution: Option<&Solution>, block: GridSize) -> Vec<String> {
        let bars = vec!["─".repeat(2 * block.width + 1); self.size.width / block.width];
        let rule = |left, between, right| format!("{left}{}{right}", bars.join(between));
        let mut lines = vec![rule('┌', "┬", '┐')];
        for row in 0..self.size.height {
            if row > 0 && row % block.height == 0 {
                lines.push(rule('├', "┼", '┤'));
            }
            let mut line = String::new();
            for cell in (0..self.size.width).map(|column| Cell::new(row, column)) {
                if cell.column % block.width == 0 {
                    line += "│ ";
                }
                line.extend([self.mark(cell, solution), ' ']);
            }
            lines.push(line + "│");
        }
        lines.push(rule('└', "┴", '┘'));
        lines
    }

    /// Draws the givens, or `solution` with its givens lighter than its answers.
    pub fn draw(&self, frame: &mut Frame, solution: Option<&Solution>, style: &GridStyle<'_>) {
        for cell in self.size.cells() {
            match (self.digit(cell), solution) {
                (0, None) => {}
                (0, Some(solution)) => frame.text(style.given(solution.digit(cell), cell)),
                (digit, Some(_)) => frame.text(style.settled(digit, cell)),
                (digit, None) => frame.text(style.given(digit, cell)),
            }
        }
    }
}

fn mark(digit: u8) -> char {
    if digit == 0 { '.' } else { char::from(b'0' + digit) }
}

impl Serialize for Givens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (line, width) = (self.to_line(), self.size.width);
        serializer.collect_seq((0..self.size.height).map(|row| &line[row * width..][..width]))
    }
}
