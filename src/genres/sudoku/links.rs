//! A Sudoku as other programs code it: a game ID of Simon Tatham's Solo, or a puzz.link address.

use super::puzzle::SudokuPuzzle;
use super::shape::{Shape, sized, with_boxes};
use crate::base::{Code, Error, Result};
use crate::genres::blank_runs::BlankRuns;
use crate::genres::puzzlink::{self, Address};
use crate::genres::typed::lacking;

pub(super) const SOLO: &str = "solo";
const SITE_NAME: &str = "sudoku";
const SOLO_BLANKS: BlankRuns = BlankRuns('a');
const SITE_BLANKS: BlankRuns = BlankRuns('g');
/// Larger than any Sudoku, so that a size that we lack is refused by name.
const LARGEST_NAMED: usize = 99;

impl SudokuPuzzle {
    fn codes(&self) -> Vec<Option<String>> {
        self.givens.digits.iter().map(|&digit| (digit > 0).then(|| digit.to_string())).collect()
    }

    pub fn to_solo(&self) -> String {
        let boxes = self.shape.box_size;
        format!("{}x{}:{}", boxes.height, boxes.width, SOLO_BLANKS.write(&self.codes(), "_"))
    }

    pub fn to_address(&self) -> String {
        puzzlink::write(SITE_NAME, self.shape.size(), &SITE_BLANKS.write(&self.codes(), ""))
    }
}

/// `None` unless `line` starts as an ID does: `3x3` or `9j`, perhaps more letters, and `:`.
pub(super) fn read_solo(line: &str) -> Option<Result<SudokuPuzzle>> {
    let (parameters, grid) = line.split_once([':', '#'])?;
    let (height, rest) = leading_number(parameters)?;
    let (width, letters) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None if rest.contains(['j', 'k']) => (height, rest),
        None => return None,
    };
    let is_id = letters.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    let grid = grid.trim();
    if !is_id || grid.is_empty() || grid.contains(char::is_whitespace) {
        return None;
    }
    let variants = [('j', "jigsaw"), ('k', "killer"), ('x', "diagonal (X)")];
    let variants = variants.iter().filter(|variant| letters.contains(variant.0));
    let variants: Vec<&str> = variants.map(|variant| variant.1).collect();
    Some(if !variants.is_empty() {
        Err(lacking(&format!("{} Sudoku", variants.join(" "))))
    } else if line[parameters.len()..].starts_with('#') {
        Err(Error::input(Code::BadPuzzle, "this is one of Solo's random seeds, not a game ID")
            .help("in Solo, choose Game, then Specific, and copy that ID"))
    } else {
        with_boxes(height * width, Some(width)).and_then(|shape| solo_grid(shape, grid))
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
}

fn solo_grid(shape: &'static Shape, grid: &str) -> Result<SudokuPuzzle> {
    let damaged = |fault: &str| {
        Error::input(Code::BadPuzzle, format!("in this Solo ID: {fault}"))
            .help("copy the whole ID again, on one line")
    };
    let digits = decode(shape, grid.chars().filter(|&mark| mark != '_'), SOLO_BLANKS);
    let digits = digits.map_err(|fault| damaged(&fault))?;
    if digits.len() < shape.size().area() {
        return Err(damaged(&format!("the grid ends after {} cells", digits.len())));
    }
    Ok(SudokuPuzzle::new(shape, digits))
}

pub(super) fn read_address(line: &str) -> Option<Result<SudokuPuzzle>> {
    let address = Address::parse(line).filter(|address| address.genre == SITE_NAME)?;
    Some(address.size(LARGEST_NAMED).and_then(sized).and_then(|shape| {
        if address.body.contains('.') {
            return Err(lacking("“?” clues"));
        }
        let digits = decode(shape, address.body.chars(), SITE_BLANKS);
        let mut digits = digits.map_err(|fault| puzzlink::damaged(&fault))?;
        digits.resize(shape.size().area(), 0);
        Ok(SudokuPuzzle::new(shape, digits))
    }))
}

/// The cells that `marks` code, or what is wrong with them.
fn decode(
    shape: &Shape,
    marks: impl Iterator<Item = char>,
    blanks: BlankRuns,
) -> Result<Vec<u8>, String> {
    let mut digits = Vec::new();
    for mark in marks {
        match (blanks.length(mark), mark.to_digit(10)) {
            (Some(length), _) => digits.resize(digits.len() + length, 0),
            (_, Some(digit @ 1..)) if digit as usize <= shape.side => digits.push(digit as u8),
            _ => return Err(format!("`{mark}` is not a cell of a {} grid", shape.size())),
        }
        if digits.len() > shape.size().area() {
            return Err(format!("there are more cells than a {} grid has", shape.size()));
        }
    }
    Ok(digits)
}
