//! What the page of a picture must show: runs in lanes before the grid, or the picture alone.

use std::collections::{BTreeMap, BTreeSet};

use super::page::{self, Mark, Spot, lines};
use super::sample::Sample;
use crate::base::{Cell, GridSize};
use crate::drawing::{Frame, GridStyle, Item, Rect};

pub fn blank(sample: &Sample) -> BTreeSet<Mark> {
    let [rows, columns] = ["row_runs", "column_runs"].map(|key| {
        let lines: Vec<Vec<u8>> = serde_json::from_value(sample.json[key].clone()).unwrap();
        Vec::from_iter(lines.into_iter().map(|runs| if runs.is_empty() { vec![0] } else { runs }))
    });
    let (left, top) = (sample.clues().lead().column, columns.iter().map(Vec::len).max().unwrap());
    let size = GridSize { width: columns.len(), height: rows.len() };
    let fives = size.cells().map(|cell| (cell, cell.row / 5 * size.width + cell.column / 5));
    let shifted = |edge: [Cell; 2]| edge.map(|it| Cell::new(top + it.row, left + it.column));
    let grid = lines(size, &fives.collect()).into_iter().map(|mark| match mark {
        Mark::Line(edge) => Mark::Line(shifted(edge)),
        Mark::Wall(edge) => Mark::Wall(shifted(edge)),
        other => other,
    });
    let mut marks = BTreeSet::from_iter(grid);
    for row in top..=top + size.height {
        marks.extend((0..left).map(|at| Mark::Line([Cell::new(row, at), Cell::new(row, at + 1)])));
    }
    for column in left..=left + size.width {
        marks.extend((0..top).map(|at| Mark::Line([at, at + 1].map(|it| Cell::new(it, column)))));
    }
    for (row, runs) in (top..).zip(rows) {
        marks.insert(row_numbers(row, left, runs.iter().map(u8::to_string).collect()));
    }
    for (column, runs) in (left..).zip(columns) {
        let bold =
            |(row, run): (_, u8)| Mark::Bold(Cell::new(row, column), Spot::Middle, run.to_string());
        marks.extend((top - runs.len()..).zip(runs).map(bold));
    }
    marks
}

fn row_numbers(row: usize, left: usize, numbers: Vec<String>) -> Mark {
    Mark::Bold(Cell::new(row, left - 1), Spot::Middle, numbers.join(" "))
}

/// As [`page::read`], but the numbers that lead a row keep to no cells, and are read as one text.
pub fn read(frame: &Frame, sample: &Sample, style: &GridStyle<'_>) -> BTreeSet<Mark> {
    let (left, mut rest) = (sample.clues().lead().column, frame.clone());
    let mut rows = BTreeMap::<usize, Vec<(Rect, String)>>::new();
    rest.items.retain(|item| {
        let Item::Text(text) = item else { return true };
        let ink = style.fonts.ink(text).unwrap();
        let is_leading = left > 0 && ink.right() < left as f32 * style.cell;
        if is_leading {
            let row = (ink.centre().y / style.cell) as usize;
            rows.entry(row).or_default().push((ink, text.text.clone()));
        }
        !is_leading
    });
    let mut marks = page::read(&rest, style);
    for (row, mut numbers) in rows {
        numbers.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        let are_apart = numbers.is_sorted_by(|a, b| a.0.right() + style.cell / 6.0 < b.0.x);
        assert!(are_apart, "{numbers:?} in {sample}");
        marks.insert(row_numbers(row, left, numbers.into_iter().map(|it| it.1).collect()));
    }
    marks
}

pub fn solved(sample: &Sample) -> BTreeSet<Mark> {
    let size = sample.clues().size();
    let filled = size.cells().filter(|&cell| sample.solution().digit(cell) == 1);
    filled.map(Mark::Shaded).chain(lines(size, &BTreeMap::new())).collect()
}
