//! Reads a puzzle object: a list of `cages`, or `rows` of cage names with their `clues`.

use super::cage::{Cage, Operation, Operations, Sign, connected_groups};
use super::info::OPERATIONS;
use super::puzzle::{CalcudokuPuzzle, LARGEST_SIDE};
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::genres::{Choice, Options};
use crate::input::names::{self, quoted};
use crate::input::{Fields, Node, values};

pub(super) const LARGEST_TARGET: u64 = 999_999_999_999_999_999;
const SIGNS_HELP: &str = "use + - * or /, = for a single cell, or ? for a hidden sign";

pub(super) fn puzzle(fields: &Fields<'_>) -> Result<CalcudokuPuzzle> {
    let stated = fields.read("size", |node| node.parse(side))?;
    let (side, cages) = match (fields.get("cages"), fields.get("rows").or(fields.get("clues"))) {
        (Some(_), Some(typed)) => {
            let error = typed.error(Code::BadPuzzle, "the cages are given twice");
            return Err(error.help("give either `cages`, or `rows` and `clues`"));
        }
        (Some(cages), None) => {
            let side = fields.require("size")?.parse(side)?;
            (side, listed_cages(cages, GridSize::square(side))?)
        }
        (None, Some(_)) => typed_cages(fields.require("rows")?, fields.require("clues")?)?,
        (None, None) => {
            let error = fields.node().error(Code::BadPuzzle, "the puzzle has no cages");
            return Err(error.help("give `size` and `cages`, or `rows` and `clues`"));
        }
    };
    if let Some(stated) = stated.filter(|&stated| stated != side) {
        let message = format!("`size` is {stated}, but the rows make a {side}×{side} grid");
        return Err(fields
            .require("size")?
            .error(Code::BadPuzzle, message)
            .help("correct `size`, or leave it out"));
    }
    let mut options = Options::default();
    if let Some(node) = fields.get(OPERATIONS.spec.name) {
        options.set_value(&OPERATIONS.spec, OPERATIONS.spec.read(node)?);
    }
    Ok(CalcudokuPuzzle::new(side, operations(&options), cages))
}

/// The value of the `operations` option.
pub(super) fn operations(options: &Options) -> Operations {
    options.get(&OPERATIONS).into_iter().collect()
}

pub(super) fn side(typed: &str) -> Result<usize> {
    checked_side(values::grid_size(typed)?)
}

pub(super) fn checked_side(size: GridSize) -> Result<usize> {
    if !size.is_square() {
        let error =
            Error::input(Code::BadPuzzle, format!("a Calcudoku is square, but this one is {size}"));
        return Err(error.help("give it as many rows as columns"));
    }
    if size.width > LARGEST_SIDE {
        let limit = GridSize::square(LARGEST_SIDE);
        let error =
            Error::input(Code::OverLimit, format!("the grid is {size}, which is over the limit"));
        return Err(error.help(format!("a Calcudoku can be up to {limit}")));
    }
    Ok(size.width)
}

pub(super) fn sign(typed: &str) -> Option<Sign> {
    let is_typed = |&operation: &Operation| {
        let Choice(name, signs) = &Operation::CHOICES[operation as usize];
        signs.iter().chain([name]).any(|sign| names::same(typed, sign))
    };
    match typed.trim() {
        "=" => Some(Sign::Equals),
        "?" => Some(Sign::Hidden),
        _ => Operations::ALL.iter().find(is_typed).map(Sign::Shown),
    }
}

/// A clue as it is typed: `12+`, `3 ÷`, `x12`, or a bare target.
pub(super) fn clue(typed: &str) -> Result<(Sign, u64)> {
    let is_mark = |c: char| !c.is_ascii_digit();
    let (before, rest) = typed.split_at(typed.len() - typed.trim_start_matches(is_mark).len());
    let (number, after) = rest.split_at(rest.trim_end_matches(is_mark).len());
    let sign = match (before.trim(), after.trim()) {
        _ if number.is_empty() => None,
        ("", "") => Some(Sign::Hidden),
        (mark, "") | ("", mark) => sign(mark),
        _ => None,
    };
    let help = "write a target and its sign, such as 12+, 2-, 30x or 3/, or a target alone";
    let sign = sign.ok_or_else(|| {
        Error::input(Code::BadPuzzle, format!("expected a cage's clue, found {}", quoted(typed)))
            .help(help)
    })?;
    Ok((sign, values::number(number, 0..=LARGEST_TARGET).map_err(|error| error.help(help))?))
}

/// Checks that `cells` hang together; `name` is their cage in the error.
fn connected(cells: &[Cell], size: GridSize, name: &str) -> Result<()> {
    match connected_groups(cells.to_vec(), size).as_slice() {
        [first, second, ..] => {
            let (first, second) = (first[0], second[0]);
            Err(Error::input(
                Code::BadPuzzle,
                format!("{name} is not connected: {second} is cut off from {first}"),
            )
            .help("a cage's cells must join side by side; make each piece a cage of its own"))
        }
        _ => Ok(()),
    }
}

fn listed_cages(list: &Node, size: GridSize) -> Result<Vec<Cage>> {
    let mut owners = vec![None; size.area()];
    let mut cages = Vec::new();
    for (node, number) in list.list().iter().zip(1..) {
        let fields = node.fields()?;
        fields.allow(&["op", "target", "cells"])?;
        let mut cells = Vec::new();
        for cell_node in fields.require("cells")?.list() {
            let cell = cell_node.cell(size)?;
            if let Some(owner) = owners[size.index(cell)].replace(number) {
                let message = if owner == number {
                    format!("cage {number} lists {cell} twice")
                } else {
                    format!("cages {owner} and {number} overlap at {cell}")
                };
                return Err(cell_node
                    .error(Code::BadPuzzle, message)
                    .help("put each cell in exactly one cage"));
            }
            cells.push(cell);
        }
        if cells.is_empty() {
            let error = node.error(Code::BadPuzzle, format!("cage {number} has no cells"));
            return Err(error.help("list its cells as [row, column], or remove it"));
        }
        connected(&cells, size, &format!("cage {number}")).map_err(|e| e.at(node.place()))?;
        let unknown =
            |typed| Error::input(Code::BadPuzzle, format!("unknown operation {}", quoted(typed)));
        let op = fields.require("op").map_err(|error| error.help(SIGNS_HELP))?;
        let typed = op.text()?;
        let sign = sign(typed).ok_or_else(|| unknown(typed).at(op.place()).help(SIGNS_HELP))?;
        cages.push(Cage::new(sign, fields.require("target")?.number(0..=LARGEST_TARGET)?, cells));
    }
    match owners.iter().position(Option::is_none).map(|index| size.cell(index)) {
        Some(gap @ Cell { row, column }) => Err(list
            .error(Code::BadPuzzle, format!("the cages leave a gap: {gap} is in no cage"))
            .help(format!("add [{row}, {column}] to a cage, or give it one of its own"))),
        None => Ok(cages),
    }
}

/// A cage's name in `rows`, the row where it first stands, and its cells.
struct Named<'a> {
    name: &'a str,
    row: &'a Node,
    cells: Vec<Cell>,
}

fn named_cages(rows_node: &Node) -> Result<(usize, Vec<Named<'_>>)> {
    let rows = rows_node.row_texts()?;
    let is_spaced = rows.len() == 1 || rows.iter().any(|row| row.0.contains(char::is_whitespace));
    let mut cages: Vec<Named<'_>> = Vec::new();
    let mut width = 0;
    for (row, &(text, node)) in rows.iter().enumerate() {
        let mut names: Vec<&str> = text.split_whitespace().collect();
        // A row of letters may be spaced or not, whatever the other rows are.
        if !is_spaced || names.len() != rows.len() && names.len() == 1 {
            names = text.split_inclusive(|_| true).collect();
        }
        if row == 0 {
            width = names.len();
            checked_side(GridSize::square(width.max(rows.len())))
                .map_err(|e| e.at(node.place()))?;
        } else if names.len() != width {
            let message =
                format!("row {} has {} cells, but row 1 has {width}", row + 1, names.len());
            return Err(node
                .error(Code::BadPuzzle, message)
                .help("give every row the same length"));
        }
        for (column, name) in names.into_iter().enumerate() {
            let cell = Cell::new(row, column);
            match cages.iter_mut().find(|cage| cage.name == name) {
                Some(cage) => cage.cells.push(cell),
                None => cages.push(Named { name, row: node, cells: vec![cell] }),
            }
        }
    }
    let side = checked_side(GridSize { width, height: rows.len() });
    Ok((side.map_err(|error| error.at(rows_node.place()))?, cages))
}

/// The position of the cage that `key` names. Letter case counts only where it tells two apart.
fn cage_named(key: &Node, cages: &[Named<'_>]) -> Result<usize> {
    let typed = key.text()?.trim();
    let exact = cages.iter().position(|cage| cage.name == typed);
    exact.or_else(|| cages.iter().position(|cage| names::same(typed, cage.name))).ok_or_else(|| {
        key.error(Code::BadPuzzle, format!("no cell in `rows` belongs to cage {}", quoted(typed)))
            .help("remove this clue, or write its name in the rows")
    })
}

fn typed_cages(rows: &Node, clues_node: &Node) -> Result<(usize, Vec<Cage>)> {
    let (side, named) = named_cages(rows)?;
    let mut clues = vec![None; named.len()];
    for (key, value) in clues_node.entries()? {
        let position = cage_named(key, &named)?;
        if clues[position].replace(value.parse(clue)?).is_some() {
            let message = format!("cage {} has two clues", quoted(named[position].name));
            return Err(key.error(Code::BadPuzzle, message).help("keep only one"));
        }
    }
    let cages = named.into_iter().zip(clues).map(|(Named { name, row, cells }, clue)| {
        let cage = format!("cage {}", quoted(name));
        connected(&cells, GridSize::square(side), &cage).map_err(|e| e.at(row.place()))?;
        let (sign, target) = clue.ok_or_else(|| {
            row.error(
                Code::BadPuzzle,
                format!("{cage} has no clue, which leaves a gap at {}", cells[0]),
            )
            .help(format!("add it to `clues`, such as `{name}: 12+`"))
        })?;
        Ok(Cage::new(sign, target, cells))
    });
    Ok((side, cages.collect::<Result<_>>()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genres::calcudoku::Calcudoku;
    use crate::genres::calcudoku::testing::read;
    use crate::genres::testing;

    #[test]
    fn every_form_gives_the_same_puzzle() {
        let listed = read(
            "size: 2\ncages: [{op: '=', target: 1, cells: [[1, 1]]},
              {op: '*', target: 4, cells: [[1, 0], [0, 1], [0, 0]]}]",
        );
        for typed in [
            "rows: [aa, ab]\nclues: {a: 4*, b: 1}",
            "rows: [a a, ab]\nclues: {A: 4 ×, B: 1=}\nsize: 2x2",
            "rows: [big big, big 10]\nclues: {big: X4, 10: 1+}",
            "rows: |\n  aa\n  aA\nclues: {a: 4x, A: 1}\noperations: add",
        ] {
            assert_eq!(read(typed), listed, "{typed}");
        }
    }

    #[test]
    fn clues_are_read_with_any_sign() {
        for (signs, operation) in ["+", "-−–", "*x×X", "/:÷"].into_iter().zip(Operation::ALL)
        {
            for mark in signs.chars() {
                assert_eq!(clue(&format!("12{mark}")).unwrap(), (Sign::Shown(operation), 12));
            }
        }
        assert_eq!(clue("1,260").unwrap(), (Sign::Hidden, 1260));
        for typed in ["", "+", "+3+", "3%", "1+2", "1.5x", "99999999999999999999x"] {
            assert!(clue(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn malformed_puzzles_are_refused_with_their_cause() {
        let listed = |cells: &[&str]| {
            let cages = cells.iter().map(|cells| format!("{{op: +, target: 3, cells: [{cells}]}}"));
            format!("size: 2\ncages: [{}]", cages.collect::<Vec<_>>().join(", "))
        };
        for (yaml, cause) in [
            (&*listed(&["[0,0],[0,1]", "[0,1],[1,1]"]), "cages 1 and 2 overlap at r1c2"),
            (&listed(&["[0,0],[0,1]", "[1,1]"]), "r2c1 is in no cage"),
            (&listed(&["[0,0],[1,1]"]), "r2c2 is cut off from r1c1"),
            (&listed(&["[0,0],[0,0]"]), "lists r1c1 twice"),
            (&listed(&[""]), "has no cells"),
            ("rows: [ab, ba]\nclues: {a: 2+, b: 4+}", "cage `a` is not connected"),
            ("rows: [aa, bbb]\nclues: {a: 3+}", "row 2 has 3 cells"),
            ("rows: [aaa, bbb]\nclues: {a: 3+}", "is square"),
            ("rows: [aa, bb]\nclues: {a: 3+}", "cage `b` has no clue"),
            ("rows: [aa, aa]\nclues: {a: 6+, c: 1}", "belongs to cage `c`"),
            ("rows: [aa, aa]\nclues: {a: 6+, A: 4x}", "two clues"),
            ("rows: [aa, aa]\nclues: {a: 6+}\nsize: 3", "`size` is 3"),
            ("size: 13\ncages: []", "over the limit"),
        ] {
            let error = testing::read(&Calcudoku, yaml).err().expect(yaml).to_string();
            assert!(error.contains(cause) && error.contains("help:"), "{error}");
            assert!(error.contains("test:"), "no place in {error}");
        }
    }
}
