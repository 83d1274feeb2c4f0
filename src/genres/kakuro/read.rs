//! Reads a puzzle object's `rows` and `runs`.
//!
//! A run must be a whole stretch with a block before it, since nothing else can be drawn. Any sum
//! and any length are well-formed, and so is a stretch without a clue: the counter judges those.

use std::collections::BTreeMap;

use super::puzzle::{BLOCK_MARK, Direction, Field, KakuroPuzzle, Run, Stretch, WHITE_MARK};
use crate::base::{Cell, Code, Result};
use crate::input::{Fields, Node};

pub const LARGEST_SIDE: usize = 30;

pub fn puzzle(fields: &Fields<'_>) -> Result<KakuroPuzzle> {
    let field = field(fields)?;
    let nodes = match fields.key("runs") {
        Some(_) => fields.get("runs").map_or(&[][..], Node::list),
        None => fields.require("runs")?.list(),
    };
    let mut clues = nodes.iter().map(|node| clue(node, &field)).collect::<Result<Vec<_>>>()?;
    // A lone cell may have two sums. Which of them goes across must not depend on their order.
    clues.sort_by_key(|clue| clue.sum);
    let mut sums = BTreeMap::new();
    for Clue { node, sum, stretches } in clues {
        let Some(&stretch) = stretches.iter().find(|stretch| !sums.contains_key(*stretch)) else {
            let message = format!("{} has two sums", named(stretches[0]));
            return Err(node.error(Code::BadPuzzle, message).help("list each run once"));
        };
        sums.insert(stretch, sum);
    }
    let runs = sums.into_iter().map(|(stretch, sum)| Run { stretch, sum }).collect();
    Ok(KakuroPuzzle { field, runs })
}

fn field(fields: &Fields<'_>) -> Result<Field> {
    let rows = fields.require("rows").map_err(|error| {
        error.help("list the rows in quotes, as in \"#..\": without them, # starts a comment")
    })?;
    let marks = format!("{BLOCK_MARK} for a block or clue, and {WHITE_MARK} for a white cell");
    let (size, white) = rows.grid(LARGEST_SIDE, &marks, |mark| match mark {
        BLOCK_MARK => Some(false),
        WHITE_MARK => Some(true),
        _ => None,
    })?;
    if !white.contains(&true) {
        return Err(rows
            .error(Code::BadPuzzle, "the grid has no white cells")
            .help(format!("use {marks}")));
    }
    Ok(Field { size, white })
}

/// One item of `runs`.
struct Clue<'a> {
    node: &'a Node,
    sum: u64,
    /// What its cells can be: one stretch, or two for a cell with blocks all around it.
    stretches: Vec<Stretch>,
}

fn clue<'a>(node: &'a Node, field: &Field) -> Result<Clue<'a>> {
    let fields = node.fields()?;
    fields.allow(&["sum", "cells"])?;
    let sum = fields
        .require("sum")?
        .number(0..=u64::MAX)
        .map_err(|error| error.help("write the run's total, such as 17"))?;
    let listed = fields.require("cells")?;
    let cells = listed.list().iter().map(|node| white_cell(node, field));
    let mut cells = cells.collect::<Result<Vec<_>>>()?;
    cells.sort_unstable();
    let Some(&first) = cells.first() else {
        return Err(listed
            .error(Code::BadPuzzle, "this run has no cells")
            .help("list each as [row, column]"));
    };
    let through = Direction::BOTH.map(|direction| field.stretch(first, direction));
    let mut stretches = through.to_vec();
    stretches.retain(|stretch| stretch.cells().eq(cells.iter().copied()));
    if stretches.is_empty() {
        let is_down = cells.get(1).is_some_and(|second| second.row != first.row);
        let help = format!("list each cell of {} once", named(through[usize::from(is_down)]));
        return Err(listed.error(Code::BadPuzzle, "these cells are not one whole run").help(help));
    }
    stretches.retain(|stretch| stretch.clue_cell().is_some());
    if stretches.is_empty() {
        return Err(listed
            .error(
                Code::BadPuzzle,
                format!("the run from {first} has no block before it to hold its sum"),
            )
            .help("include the top row and left column of clues in `rows`"));
    }
    Ok(Clue { node, sum, stretches })
}

fn white_cell(node: &Node, field: &Field) -> Result<Cell> {
    let cell = node.cell(field.size)?;
    if !field.is_white(cell) {
        return Err(node
            .error(Code::BadPuzzle, format!("[{}, {}] is a block", cell.row, cell.column))
            .help("list a run's white cells, counted from 0 with the clue row and column"));
    }
    Ok(cell)
}

/// In the file's own terms, counted from 0.
fn named(stretch: Stretch) -> String {
    let [first, last] = [stretch.first, stretch.last()].map(|cell| [cell.row, cell.column]);
    format!("the run from {first:?} to {last:?}")
}

#[cfg(test)]
mod tests {
    use super::super::Kakuro;
    use crate::genres::testing::read;

    const ROWS: &str = "rows: ['###', '#..', '#..']";

    fn refusal(yaml: &str) -> String {
        read(&Kakuro, yaml).err().expect("an error").to_string()
    }

    #[test]
    fn malformed_runs_are_refused_with_a_remedy() {
        for (runs, expected) in [
            ("{sum: 3, cells: [[1, 1]]}", "from [1, 1] to [1, 2]"),
            ("{sum: 3, cells: [[1, 1], [2, 2]]}", "not one whole run"),
            ("{sum: 3, cells: [[1, 1], [1, 1], [1, 2]]}", "not one whole run"),
            ("{sum: 3, cells: [[0, 1], [1, 1]]}", "[0, 1] is a block"),
            ("{sum: 3, cells: [[1, 2], [1, 3]]}", "counted from 0"),
            ("{sum: 3, cells: []}", "no cells"),
            ("{sum: x, cells: [[1, 1], [1, 2]]}", "whole number"),
            ("&run {sum: 3, cells: [[1, 1], [1, 2]]}, *run", "two sums"),
        ] {
            let message = refusal(&format!("{ROWS}\nruns: [{runs}]"));
            assert!(message.contains(expected) && message.contains("help"), "{message}");
        }
    }

    #[test]
    fn malformed_grids_are_refused_with_a_remedy() {
        assert!(refusal("rows:\n  - ###\n  - #..\nruns: []").contains("quotes"));
        assert!(refusal("rows:\n  ###\n  #..\nruns: []").contains("quotes"));
        assert!(refusal("rows: ['##', '##']\nruns: []").contains("no white cells"));
        assert!(refusal(ROWS).contains("`runs` is missing"));
        let edge = "rows: ['..']\nruns: [{sum: 3, cells: [[0, 0], [0, 1]]}]";
        assert!(refusal(edge).contains("no block before it"));
    }

    #[test]
    fn the_order_of_runs_and_of_their_cells_does_not_matter() {
        let written = |runs: [&str; 3]| {
            let yaml = format!("rows: ['#####', '#..#.']\nruns: [{}]", runs.join(", "));
            serde_json::to_string(&read(&Kakuro, &yaml).unwrap()).unwrap()
        };
        let (five, six) = ("{sum: 5, cells: [[1, 4]]}", "{sum: 6, cells: [[1, 4]]}");
        assert_eq!(
            written(["{sum: 3, cells: [[1, 1], [1, 2]]}", five, six]),
            written([six, five, "{sum: 3, cells: [[1, 2], [1, 1]]}"]),
        );
    }
}
