//! Reads a puzzle object: a list of `cages`, or `rows` of cage names with their `clues`.

use super::cage::{Cage, Operation, Operations, Sign};
use super::info::OPERATIONS;
use super::puzzle::{CalcudokuPuzzle, LARGEST_SIDE};
use crate::base::{Code, Error, GridSize, Result};
use crate::genres::cages::read::Form;
use crate::genres::{Choice, Options, cages};
use crate::input::names::{self, quoted};
use crate::input::{Fields, Node, values};

pub(super) const LARGEST_TARGET: u64 = 999_999_999_999_999_999;
pub(super) const FORM: Form = Form { side: checked_side, clue: "12+" };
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

fn checked_side(size: GridSize) -> Result<usize> {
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

fn listed_cages(list: &Node, size: GridSize) -> Result<Vec<Cage>> {
    let cage = |(fields, cells): (Fields<'_>, _)| {
        let unknown =
            |typed| Error::input(Code::BadPuzzle, format!("unknown operation {}", quoted(typed)));
        let op = fields.require("op").map_err(|error| error.help(SIGNS_HELP))?;
        let typed = op.text()?;
        let sign = sign(typed).ok_or_else(|| unknown(typed).at(op.place()).help(SIGNS_HELP))?;
        Ok(Cage::new(sign, fields.require("target")?.number(0..=LARGEST_TARGET)?, cells))
    };
    cages::read::listed(list, size, &["op", "target", "cells"])?.into_iter().map(cage).collect()
}

fn typed_cages(rows: &Node, clues: &Node) -> Result<(usize, Vec<Cage>)> {
    let (side, named) = cages::read::named(rows, clues, &FORM)?;
    let cages = named
        .into_iter()
        .map(|(node, cells)| node.parse(clue).map(|(sign, target)| Cage::new(sign, target, cells)));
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
