//! Cages as text: a grid of clues beside one that names the cages, or our own drawing.

use super::read::Form;
use super::shape::LARGEST_SIDE;
use super::text::is_wall;
use super::walls::{edges, enclosed};
use crate::base::{Cell, Code, Error, GridSize, Place, Result};
use crate::genres::TypedGrid;
use crate::genres::typed::measure;
use crate::input::TypedLine;

/// What is typed in each cell, row by row, with the row's place.
pub(crate) type Tokens<'a> = Vec<(&'a Place, Vec<String>)>;

pub(crate) struct TypedCages<'a> {
    pub side: usize,
    /// Each one's clue with its place, and its cells.
    pub cages: Vec<(&'a Place, String, Vec<Cell>)>,
    /// In a drawing, what stands in the middle of the cells.
    pub marks: Tokens<'a>,
}

pub(crate) fn read<'a>(grid: &TypedGrid<'a>, form: &Form) -> Result<TypedCages<'a>> {
    let Some(areas) = grid.areas else { return drawn(grid.lines, form) };
    let (clues, names) = (words(grid.lines), words(areas));
    let side = side_of(&clues, form)?;
    if side_of(&names, form)? != side {
        let error = Error::input(Code::BadPuzzle, "the areas are not the size of the problem");
        return Err(error.at(names[0].0));
    }
    let name = |cell: Cell| &names[cell.row].1[cell.column];
    let walls: Vec<bool> = edges(side).map(|[a, b]| name(a) != name(b)).collect();
    caged(&clues, &walls)
}

/// Signs are part of a clue, so only white space parts the tokens.
fn words(lines: &[TypedLine]) -> Tokens<'_> {
    let words = |line: &TypedLine| line.text().split_whitespace().map(str::to_owned).collect();
    lines.iter().map(|line| (&line.place, words(line))).collect()
}

fn side_of(rows: &Tokens<'_>, form: &Form) -> Result<usize> {
    let lengths: Vec<_> = rows.iter().map(|(place, tokens)| (*place, tokens.len())).collect();
    (form.side)(measure(&lengths, LARGEST_SIDE)?)
}

/// The cages within `walls`, each with the one clue that stands in it.
fn caged<'a>(clues: &Tokens<'a>, walls: &[bool]) -> Result<TypedCages<'a>> {
    let cage = |cells: Vec<Cell>| {
        let typed = cells.iter().map(|cell| (clues[cell.row].0, &*clues[cell.row].1[cell.column]));
        let typed: Vec<_> = typed.filter(|(_, token)| !["", ".", "-"].contains(token)).collect();
        let [(place, token)] = typed[..] else {
            let message = format!("the cage at {} has {} clues", cells[0], typed.len());
            let error = Error::input(Code::BadPuzzle, message).help("give each cage one clue");
            return Err(error.at(clues[cells[0].row].0));
        };
        Ok((place, token.to_owned(), cells))
    };
    let cages = enclosed(clues.len(), walls).into_iter().map(cage).collect::<Result<_>>()?;
    Ok(TypedCages { side: clues.len(), cages, marks: Vec::new() })
}

/// Under the top edge, each row of cells takes three lines: clues, marks and the edge below.
fn drawn<'a>(lines: &'a [TypedLine], form: &Form) -> Result<TypedCages<'a>> {
    let refusal = || {
        Error::input(Code::BadPuzzle, "this grid does not show its cages")
            .help("add a block of `areas`, or write the puzzle as `rows` and `clues`")
    };
    let marks: Vec<Vec<char>> = lines.iter().map(|line| line.text().chars().collect()).collect();
    let side = marks.len() / 3;
    let width = marks.first().map_or(0, Vec::len);
    if side == 0 || marks.len() % 3 != 1 || width <= 2 * side || marks[0][0] != '┌' {
        return Err(refusal());
    }
    (form.side)(GridSize::square(side))?;
    let pitch = (width - 1) / side;
    if marks.iter().any(|line| line.len() != pitch * side + 1) {
        return Err(refusal());
    }
    let on_edge = |[before, cell]: [Cell; 2]| match before.row == cell.row {
        true => marks[3 * cell.row + 1][pitch * cell.column],
        false => marks[3 * cell.row][pitch * cell.column + 1],
    };
    let tokens = |line: usize| {
        let cells = marks[line][1..].chunks(pitch);
        let tokens = cells.map(|cell| String::from_iter(&cell[..pitch - 1]).trim().to_owned());
        (&lines[line].place, tokens.collect())
    };
    let rows = |offset: usize| (0..side).map(|row| tokens(3 * row + offset)).collect();
    let walls: Vec<bool> = edges(side).map(on_edge).map(is_wall).collect();
    Ok(TypedCages { marks: rows(2), ..caged(&rows(1), &walls)? })
}
