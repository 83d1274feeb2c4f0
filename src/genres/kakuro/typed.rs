//! A Kakuro as a token for each cell, with `down\across` for a clue.

use super::puzzle::{Direction, Field, KakuroPuzzle, Run};
use super::read::LARGEST_SIDE;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::typed::{lacking, measure};
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::{TypedLine, names};
use crate::solve::Solution;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Square {
    /// With its digit, or 0.
    White(u8),
    /// With its sums across and down.
    Block([Option<u64>; 2]),
}

const PLAIN_BLOCK: Square = Square::Block([None; 2]);

fn square(token: &str) -> Option<Square> {
    let is_filler = |mark| "#xX*".contains(mark);
    let sum = |half: &str| match half.trim_matches(|mark| is_filler(mark) || ".-_".contains(mark)) {
        "" => Some(None),
        digits => digits.parse().ok().map(|sum| Some(sum).filter(|&sum| sum > 0)),
    };
    match token.split_once('\\') {
        Some((down, across)) => Some(Square::Block([sum(across)?, sum(down)?])),
        None if token.chars().all(|mark| "._-·".contains(mark)) => Some(Square::White(0)),
        None if token.chars().all(is_filler) => Some(PLAIN_BLOCK),
        None => token.parse().ok().filter(|&digit| digit <= 9).map(Square::White),
    }
}

pub(super) fn has_row(line: &TypedLine) -> bool {
    line.tokens.len() > 1 && line.tokens.iter().all(|token| square(token).is_some())
}

pub(super) fn is_evident(grid: &TypedGrid<'_>) -> bool {
    grid.lines.iter().any(|line| line.is_row && line.text().contains('\\'))
}

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    grid.refuse_areas("Kakuro with regions")?;
    if !is_evident(grid) {
        return Err(Error::input(Code::BadPuzzle, "this grid has no sums")
            .help("write each clue as `down\\across`"));
    }
    // A row that starts with `#` and has no sum looks like a comment, so it is known only by its width.
    let width = grid.model().map(|model| model.tokens.len());
    let is_cells = |line: &TypedLine| has_row(line) && line.text().contains(['#', '*']);
    let is_row =
        |line: &&TypedLine| line.is_row || Some(line.tokens.len()) == width && is_cells(line);
    let rows: Vec<&TypedLine> = grid.lines.iter().filter(is_row).collect();
    // The first row has no white cell, so an empty field at its end is a spare separator.
    let has_spare = rows.iter().all(|row| row.tokens.last().is_some_and(String::is_empty));
    let length = |row: &TypedLine| row.tokens.len() - usize::from(has_spare);
    let lengths: Vec<_> = rows.iter().map(|row| (&row.place, length(row))).collect();
    let size = measure(&lengths, LARGEST_SIDE)?;
    // The corner is never white, so a file that has a blank's mark there uses it for blocks.
    let corner = Some(&rows[0].tokens[0]).filter(|token| *token == "-");
    let mut squares = Vec::new();
    for row in &rows {
        for token in &row.tokens[..size.width] {
            let found = if Some(token) == corner { Some(PLAIN_BLOCK) } else { square(token) };
            squares.push(found.ok_or_else(|| {
                Error::input(Code::BadPuzzle, format!("{} is not a cell", names::quoted(token)))
                    .help(
                        "write `down\\across` for a clue, `.` for a white cell and `x` for a block",
                    )
                    .at(&row.place)
            })?);
        }
    }
    let puzzle = assemble(size, &squares, &|cell, error| error.at(&rows[cell.row].place))?;
    let digit = |square: &Square| if let Square::White(digit) = *square { digit } else { 0 };
    let digits: Vec<u8> = squares.iter().map(digit).collect();
    let solution = match digits.iter().filter(|&&digit| digit > 0).count() {
        0 => None,
        all if all == puzzle.field.white_cells().count() => {
            Some(Solution::of_digits(&digits, size.width))
        }
        _ => return Err(lacking("Kakuro with given digits")),
    };
    Ok(TypedPuzzle { clues: Box::new(puzzle), solution })
}

/// The puzzle of `squares`, in reading order. `blame` places an error about a cell.
pub(super) fn assemble(
    size: GridSize,
    squares: &[Square],
    blame: &dyn Fn(Cell, Error) -> Error,
) -> Result<KakuroPuzzle> {
    let white: Vec<bool> =
        squares.iter().map(|square| matches!(square, Square::White(_))).collect();
    if !white.contains(&true) {
        return Err(Error::input(Code::BadPuzzle, "the grid has no white cells"));
    }
    let (field, mut runs) = (Field { size, white }, Vec::new());
    for (cell, square) in size.cells().zip(squares) {
        let Square::Block(sums) = square else { continue };
        for (direction, sum) in Direction::BOTH.into_iter().zip(sums) {
            let (Some(sum), first) = (*sum, direction.after(cell, 1)) else { continue };
            if !field.is_white(first) {
                let message = format!("the sum {sum} at {cell} has no white cell after it");
                let help = "write the sum down before the backslash, and the sum across after it";
                return Err(blame(cell, Error::input(Code::BadPuzzle, message).help(help)));
            }
            runs.push(Run { stretch: field.stretch(first, direction), sum });
        }
    }
    runs.sort_unstable();
    Ok(KakuroPuzzle { field, runs })
}
