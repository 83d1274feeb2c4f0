//! A grid of given digits: reading it, writing it and drawing it.

use serde::{Serialize, Serializer};

use super::{LONGEST, Symbols};
use crate::base::{Cell, GridSize, Result, Transform};
use crate::drawing::{Frame, GridStyle};
use crate::input::Node;
use crate::solve::Solution;

/// It serialises as its rows, each a string of digits and dots, with A to G for 10 to 16.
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

    /// The digit from 10 to 16 that a letter stands for.
    pub fn read_letter(mark: char) -> Option<u8> {
        mark.to_digit(LONGEST as u32 + 1).filter(|&digit| digit > 9).map(|digit| digit as u8)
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
        let known = 1..=self.size.width.max(9) as u8;
        let agrees =
            |(&given, &digit): (&u8, &u8)| known.contains(&digit) && [0, digit].contains(&given);
        self.digits.iter().zip(&digits).all(agrees).then_some(Self { size: self.size, digits })
    }

    /// The same grid with `digit` in `cell`, if that is empty, and a description of it for a setter.
    pub fn with_digit(&self, cell: Cell, digit: u8) -> Option<(Self, String)> {
        let mut givens = self.clone();
        givens.digits[self.size.index(cell)] = digit;
        let article = if [8, 11].contains(&digit) { "an" } else { "a" };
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

    /// For an id, a byte for each cell: 0 if it is empty, else its digit's rank in order of appearance.
    pub fn encode(&self, transform: Transform, bytes: &mut Vec<u8>) {
        let (mut names, mut named) = ([0; LONGEST + 1], 0);
        transform.reading_order(self.size).for_each(|cell| {
            let digit = usize::from(self.digit(cell));
            let is_new = u8::from((digit != 0) & (names[digit] == 0));
            named += is_new;
            names[digit] += is_new * named;
            bytes.push(names[digit]);
        });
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
    pub fn to_text(
        &self,
        symbols: Symbols,
        solution: Option<&Solution>,
        block: GridSize,
    ) -> Vec<String> {
        let width = symbols.of(self.size.width as u8).to_string().len();
        let bars = vec!["─".repeat((width + 1) * block.width + 1); self.size.width / block.width];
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
                let text = match solution.map_or(self.digit(cell), |it| it.digit(cell)) {
                    0 => ".".to_owned(),
                    digit => symbols.of(digit).to_string(),
                };
                line += &format!("{text:>width$} ");
            }
            lines.push(line + "│");
        }
        lines.push(rule('└', "┴", '┘'));
        lines
    }

    /// Draws the givens, or `solution` with its givens lighter than its answers.
    pub fn draw(&self, frame: &mut Frame, solution: Option<&Solution>, style: &GridStyle<'_>) {
        self.draw_in(Symbols::Numbers, frame, solution, style);
    }

    pub fn draw_in(
        &self,
        symbols: Symbols,
        frame: &mut Frame,
        solution: Option<&Solution>,
        style: &GridStyle<'_>,
    ) {
        for cell in self.size.cells() {
            match (self.digit(cell), solution) {
                (0, None) => {}
                (0, Some(solution)) => {
                    frame.text(style.given(symbols.of(solution.digit(cell)), cell))
                }
                (digit, Some(_)) => frame.text(style.settled(symbols.of(digit), cell)),
                (digit, None) => frame.text(style.given(symbols.of(digit), cell)),
            }
        }
    }
}

fn mark(digit: u8) -> char {
    let mark = char::from_digit(digit.into(), LONGEST as u32 + 1).filter(|_| digit != 0);
    mark.map_or('.', |mark| mark.to_ascii_uppercase())
}

impl Serialize for Givens {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (line, width) = (self.to_line(), self.size.width);
        serializer.collect_seq((0..self.size.height).map(|row| &line[row * width..][..width]))
    }
}
