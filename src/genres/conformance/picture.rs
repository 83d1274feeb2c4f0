//! What the page of a picture must show: runs in lanes before the grid, or the picture alone.

use std::collections::{BTreeMap, BTreeSet};

use super::page::{Mark, Spot, lines};
use super::sample::Sample;
use crate::base::{Cell, GridSize};

pub fn blank(sample: &Sample) -> BTreeSet<Mark> {
    let [rows, columns] = ["row_runs", "column_runs"].map(|key| {
        let lines: Vec<Vec<u8>> = serde_json::from_value(sample.json[key].clone()).unwrap();
        Vec::from_iter(lines.into_iter().map(|runs| if runs.is_empty() { vec![0] } else { runs }))
    });
    let [left, top] = [&rows, &columns].map(|lines| lines.iter().map(Vec::len).max().unwrap());
    let size = GridSize { width: columns.len(), height: rows.len() };
    let fives = size.cells().map(|cell| (cell, cell.row / 5 * size.width + cell.column / 5));
    let shifted = |edge: [Cell; 2]| edge.map(|it| Cell::new(top + it.row, left + it.column));
    let grid = lines(size, &fives.collect()).into_iter().map(|mark| match mark {
        Mark::Line(edge) => Mark::Line(shifted(edge)),
        Mark::Wall(edge) => Mark::Wall(shifted(edge)),
        other => other,
    });
    let mut marks = BTreeSet::from_iter(grid);
    for (lines, first, depth, is_row) in [(rows, top, left, true), (columns, left, top, false)] {
        let cell = |lane, at| if is_row { Cell::new(lane, at) } else { Cell::new(at, lane) };
        for lane in first..=first + lines.len() {
            marks.extend((0..depth).map(|at| Mark::Line([cell(lane, at), cell(lane, at + 1)])));
        }
        for (lane, runs) in (first..).zip(lines) {
            let placed = (depth - runs.len()..).zip(runs);
            marks.extend(
                placed.map(|(at, run)| Mark::Bold(cell(lane, at), Spot::Middle, run.to_string())),
            );
        }
    }
    marks
}

pub fn solved(sample: &Sample) -> BTreeSet<Mark> {
    let size = sample.clues().size();
    let filled = size.cells().filter(|&cell| sample.solution().digit(cell) == 1);
    filled.map(Mark::Shaded).chain(lines(size, &BTreeMap::new())).collect()
}
