//! A Calcudoku as text, with the note of its hidden signs that may follow our own drawing.

use super::cage::{Cage, Operations, Sign};
use super::puzzle::CalcudokuPuzzle;
use super::read::{FORM, clue, sign};
use super::text::HIDDEN_SIGNS;
use crate::base::Result;
use crate::genres::{TypedGrid, TypedPuzzle, cages};

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    let noted = grid.lines.last().and_then(|line| line.text().strip_prefix(HIDDEN_SIGNS));
    let lines = &grid.lines[..grid.lines.len() - noted.iter().len()];
    let typed = cages::typed::read(&TypedGrid { lines, ..*grid }, &FORM)?;
    let cages = typed.cages.into_iter().map(|(place, token, cells)| {
        let (sign, target) = clue(&token).map_err(|error| error.at(place))?;
        Ok(Cage::new(sign, target, cells))
    });
    let operation = |typed| if let Some(Sign::Shown(it)) = sign(typed) { Some(it) } else { None };
    let hidden = noted.map(|signs| signs.split_whitespace().filter_map(operation).collect());
    let hidden = hidden.filter(|&hidden| hidden != Operations::NONE).unwrap_or(Operations::ALL);
    let cages = cages.collect::<Result<_>>()?;
    Ok(TypedPuzzle::unsolved(CalcudokuPuzzle::new(typed.side, hidden, cages)))
}
