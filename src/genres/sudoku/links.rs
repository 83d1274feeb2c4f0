//! A Sudoku as other programs code it: a game ID of Simon Tatham's Solo, or a puzz.link address.

use super::puzzle::SudokuPuzzle;
use super::shape::{Shape, sized};
use crate::base::{GridSize, Result};
use crate::genres::blank_runs::BlankRuns;
use crate::genres::puzzlink::{self, Address};
use crate::genres::solo::{Id, Variant};
use crate::genres::typed::lacking;

const SITE_NAME: &str = "sudoku";
const BLANKS: BlankRuns = BlankRuns('g');
/// Larger than any Sudoku, so that a size that we lack is refused by name.
const LARGEST_NAMED: usize = 99;

impl SudokuPuzzle {
    pub fn to_solo(&self) -> String {
        let (side, givens) = (self.shape.side, self.givens.digits.clone());
        Id { side, givens, regions: None, cages: None }.write()
    }

    pub fn to_address(&self) -> String {
        let code = |&digit: &u8| match digit {
            0 => None,
            1..16 => Some(format!("{digit:x}")),
            _ => Some(format!("-{digit:x}")),
        };
        let codes: Vec<_> = self.givens.digits.iter().map(code).collect();
        puzzlink::write(SITE_NAME, self.shape.size(), &BLANKS.write(&codes, ""))
    }
}

pub(super) fn read_solo(line: &str) -> Option<Result<SudokuPuzzle>> {
    let puzzle = |id: Id| Ok(SudokuPuzzle::new(sized(GridSize::square(id.side))?, id.givens));
    Some(Id::read(line, Variant::Plain)?.and_then(puzzle))
}

pub(super) fn read_address(line: &str) -> Option<Result<SudokuPuzzle>> {
    let address = Address::parse(line).filter(|address| address.genre == SITE_NAME)?;
    Some(address.size(LARGEST_NAMED).and_then(sized).and_then(|shape| {
        if address.body.contains('.') {
            return Err(lacking("“?” clues"));
        }
        let mut digits = decode(shape, address.body).map_err(|fault| puzzlink::damaged(&fault))?;
        digits.resize(shape.size().area(), 0);
        Ok(SudokuPuzzle::new(shape, digits))
    }))
}

/// The cells that `body` codes, or what is wrong with them. A given is one hexadecimal figure, or
/// `-` and two.
fn decode(shape: &Shape, body: &str) -> Result<Vec<u8>, String> {
    let (mut digits, mut marks) = (Vec::new(), body.chars());
    while let Some(mark) = marks.next() {
        let figures = if mark == '-' { marks.by_ref().take(2).collect() } else { mark.to_string() };
        match (BLANKS.length(mark), u8::from_str_radix(&figures, 16)) {
            (Some(length), _) => digits.resize(digits.len() + length, 0),
            (_, Ok(digit @ 1..)) if usize::from(digit) <= shape.side => digits.push(digit),
            _ => return Err(format!("`{figures}` is not a cell of a {} grid", shape.size())),
        }
        if digits.len() > shape.size().area() {
            return Err(format!("there are more cells than a {} grid has", shape.size()));
        }
    }
    Ok(digits)
}
