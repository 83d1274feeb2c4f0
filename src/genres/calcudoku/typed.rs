//! A Calcudoku as text: a grid of clues beside one that names the cages, or our own drawing.

use super::cage::{Cage, Operations, Sign};
use super::keen::{edges, shapes};
use super::puzzle::{CalcudokuPuzzle, LARGEST_SIDE};
use super::read::{checked_side, clue, sign};
use super::text::HIDDEN_SIGNS;
use crate::base::{Cell, Code, Error, GridSize, Place, Result};
use crate::genres::typed::measure;
use crate::genres::{TypedGrid, TypedPuzzle};
use crate::input::TypedLine;

/// What is typed in each cell, row by row, with the row's place.
type Tokens<'a> = Vec<(&'a Place, Vec<String>)>;

pub(super) fn read(grid: &TypedGrid<'_>) -> Result<TypedPuzzle> {
    let Some(areas) = grid.areas else { return drawn(grid.lines).map(TypedPuzzle::unsolved) };
    let (clues, names) = (words(grid.lines), words(areas));
    let side = side_of(&clues)?;
    if side_of(&names)? != side {
        let error = Error::input(Code::BadPuzzle, "the areas are not the size of the problem");
        return Err(error.at(names[0].0));
    }
    let name = |cell: Cell| &names[cell.row].1[cell.column];
    let walls: Vec<bool> = edges(side).map(|[a, b]| name(a) != name(b)).collect();
    caged(&clues, &walls, Operations::ALL).map(TypedPuzzle::unsolved)
}

/// Signs are part of a clue, so only white space parts the tokens.
fn words(lines: &[TypedLine]) -> Tokens<'_> {
    let words = |line: &TypedLine| line.text().split_whitespace().map(str::to_owned).collect();
    lines.iter().map(|line| (&line.place, words(line))).collect()
}

fn side_of(rows: &Tokens<'_>) -> Result<usize> {
    let lengths: Vec<_> = rows.iter().map(|(place, tokens)| (*place, tokens.len())).collect();
    checked_side(measure(&lengths, LARGEST_SIDE)?)
}

/// The cages within `walls`, each with the one clue that stands in it.
fn caged(clues: &Tokens<'_>, walls: &[bool], hidden: Operations) -> Result<CalcudokuPuzzle> {
    let cage = |cells: Vec<Cell>| {
        let typed = cells.iter().map(|cell| (clues[cell.row].0, &*clues[cell.row].1[cell.column]));
        let typed: Vec<_> = typed.filter(|(_, token)| !["", ".", "-"].contains(token)).collect();
        let [(place, token)] = typed[..] else {
            let message = format!("the cage at {} has {} clues", cells[0], typed.len());
            let error = Error::input(Code::BadPuzzle, message).help("give each cage one clue");
            return Err(error.at(clues[cells[0].row].0));
        };
        let (sign, target) = clue(token).map_err(|error| error.at(place))?;
        Ok(Cage::new(sign, target, cells))
    };
    let cages = shapes(clues.len(), walls).into_iter().map(cage).collect::<Result<_>>()?;
    Ok(CalcudokuPuzzle::new(clues.len(), hidden, cages))
}

/// Under the top edge, each row of cells takes three lines: clues, dots and the edge below.
fn drawn(lines: &[TypedLine]) -> Result<CalcudokuPuzzle> {
    let refusal = || {
        Error::input(Code::BadPuzzle, "this grid does not show its cages")
            .help("add a block of `areas`, or write the puzzle as `rows` and `clues`")
    };
    let noted = lines.last().and_then(|line| line.text().strip_prefix(HIDDEN_SIGNS));
    let lines = &lines[..lines.len() - noted.iter().len()];
    let marks: Vec<Vec<char>> = lines.iter().map(|line| line.text().chars().collect()).collect();
    let side = marks.len() / 3;
    let width = marks.first().map_or(0, Vec::len);
    if side == 0 || marks.len() % 3 != 1 || width <= 2 * side || marks[0][0] != '┌' {
        return Err(refusal());
    }
    checked_side(GridSize::square(side))?;
    let pitch = (width - 1) / side;
    if marks.iter().any(|line| line.len() != pitch * side + 1) {
        return Err(refusal());
    }
    let is_wall = |[before, cell]: [Cell; 2]| match before.row == cell.row {
        true => marks[3 * cell.row + 1][pitch * cell.column] != ' ',
        false => marks[3 * cell.row][pitch * cell.column + 1] != ' ',
    };
    let row = |row: usize| {
        let cells = marks[3 * row + 1][1..].chunks(pitch);
        let tokens = cells.map(|cell| String::from_iter(&cell[..pitch - 1]).trim().to_owned());
        (&lines[3 * row + 1].place, tokens.collect())
    };
    let operation = |typed| if let Some(Sign::Shown(it)) = sign(typed) { Some(it) } else { None };
    let hidden = noted.map(|signs| signs.split_whitespace().filter_map(operation).collect());
    let hidden = hidden.filter(|&hidden| hidden != Operations::NONE).unwrap_or(Operations::ALL);
    caged(&(0..side).map(row).collect(), &edges(side).map(is_wall).collect::<Vec<_>>(), hidden)
}
