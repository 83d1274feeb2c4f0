//! Cages in a puzzle object: as a list, or as rows of names with a clue for each name.

use super::shape::connected_groups;
use crate::base::{Cell, Code, Error, GridSize, Result};
use crate::input::names::{self, quoted};
use crate::input::{Fields, Node};

/// What the readers of cages must know of a genre.
pub(crate) struct Form {
    /// The side of a grid of this size, or its refusal.
    pub side: fn(GridSize) -> Result<usize>,
    /// An example of a clue.
    pub clue: &'static str,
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

/// A list of cages that tile the grid. Each has only these `keys`, and comes with its fields.
pub(crate) fn listed<'a>(
    list: &'a Node,
    size: GridSize,
    keys: &[&str],
) -> Result<Vec<(Fields<'a>, Vec<Cell>)>> {
    let mut owners = vec![None; size.area()];
    let mut cages = Vec::new();
    for (node, number) in list.list().iter().zip(1..) {
        let fields = node.fields()?;
        fields.allow(keys)?;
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
        cages.push((fields, cells));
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

fn named_cages<'a>(rows_node: &'a Node, form: &Form) -> Result<(usize, Vec<Named<'a>>)> {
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
            (form.side)(GridSize::square(width.max(rows.len()))).map_err(|e| e.at(node.place()))?;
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
    let side = (form.side)(GridSize { width, height: rows.len() });
    Ok((side.map_err(|error| error.at(rows_node.place()))?, cages))
}

/// The position of the cage that `key` names. Letter case counts only where it tells two apart.
fn cage_named(key: &Node, cages: &[Named<'_>]) -> Result<usize> {
    let typed = key.text()?.trim();
    let exact = cages.iter().position(|cage| cage.name == typed);
    exact.or_else(|| cages.iter().position(|cage| names::same(typed, cage.name))).ok_or_else(|| {
        key.error(Code::BadPuzzle, format!("no cell in the rows belongs to cage {}", quoted(typed)))
            .help("remove this clue, or write its name in the rows")
    })
}

/// A cage's clue as it is typed, and its cells.
pub(crate) type Clued<'a> = (&'a Node, Vec<Cell>);

/// The side of a grid whose `rows` name each cell's cage, and its cages with their clues.
pub(crate) fn named<'a>(
    rows: &Node,
    clues_node: &'a Node,
    form: &Form,
) -> Result<(usize, Vec<Clued<'a>>)> {
    let (side, named) = named_cages(rows, form)?;
    let mut clues = vec![None; named.len()];
    for (key, value) in clues_node.entries()? {
        let position = cage_named(key, &named)?;
        if clues[position].replace(value).is_some() {
            let message = format!("cage {} has two clues", quoted(named[position].name));
            return Err(key.error(Code::BadPuzzle, message).help("keep only one"));
        }
    }
    let cages = named.into_iter().zip(clues).map(|(Named { name, row, cells }, clue)| {
        let cage = format!("cage {}", quoted(name));
        connected(&cells, GridSize::square(side), &cage).map_err(|e| e.at(row.place()))?;
        let clue = clue.ok_or_else(|| {
            row.error(
                Code::BadPuzzle,
                format!("{cage} has no clue, which leaves a gap at {}", cells[0]),
            )
            .help(format!("add it to `clues`, such as `{name}: {}`", form.clue))
        })?;
        Ok((clue, cells))
    });
    Ok((side, cages.collect::<Result<_>>()?))
}

/// The side of a grid whose `rows` name each cell's region, and the cells of each name.
pub(crate) fn regions(rows: &Node, form: &Form) -> Result<(usize, Vec<Vec<Cell>>)> {
    let (side, named) = named_cages(rows, form)?;
    Ok((side, named.into_iter().map(|region| region.cells).collect()))
}
