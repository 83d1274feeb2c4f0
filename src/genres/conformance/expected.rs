//! What a page must show, worked out from a puzzle's JSON and its solution alone.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::page::{Mark, Spot, lines, sides};
use super::picture;
use super::sample::{Sample, edges, links};
use crate::base::{Cell, GridSize};
use crate::genres::themes::Spelling;
use crate::solve::Solution;

pub fn blank(sample: &Sample) -> BTreeSet<Mark> {
    if sample.genre.is_a_picture() {
        return picture::blank(sample);
    }
    let (size, json) = (sample.clues().size(), sample.json.as_object().unwrap());
    let mut marks = BTreeSet::new();
    let mut regions = BTreeMap::new();
    for (key, value) in json {
        let list = value.as_array().into_iter().flatten();
        let items = list.clone().enumerate();
        let sum = |cell, sum: &Value| Mark::Bold(cell, Spot::Middle, sum.to_string());
        match key.as_str() {
            "rows" => {
                marks.extend(sample.written_cells().into_iter().map(|it| written(it, sample)))
            }
            "row_sums" => marks.extend(items.map(|(at, it)| sum(Cell::new(at, size.width), it))),
            "column_sums" => {
                marks.extend(items.map(|(at, it)| sum(Cell::new(size.height, at), it)))
            }
            "runs" => marks.extend(list.flat_map(run_sum)),
            "cages" if value[0]["sum"].is_number() => {
                regions = boxes(size);
                marks.extend(list.flat_map(dashed_cage));
            }
            "cages" => {
                for (number, cage) in items {
                    regions.extend(cells(cage).into_iter().map(|cell| (cell, number)));
                    marks.insert(target(cage));
                }
            }
            "regions" => {
                let names = list.flat_map(|row| row.as_str().unwrap().bytes().map(usize::from));
                regions.extend(size.cells().zip(names));
            }
            "less" => marks.extend(list.map(sign)),
            "size" | "operations" => {}
            _ => panic!("say here how `{key}` is printed"),
        }
    }
    // A grid of digits with no clue but its givens has boxes.
    if json.len() == 1 && matches!(sample.solution(), Solution::Digits { .. }) {
        regions = boxes(size);
    }
    if json.contains_key("less") {
        marks.extend(size.cells().map(Mark::Boxed));
    } else if edges(sample.solution()).is_empty() {
        marks.extend(lines(size, &regions));
    } else {
        let corners = GridSize { width: size.width + 1, height: size.height + 1 };
        marks.extend(corners.cells().map(Mark::Dot));
    }
    if let Some(word) =
        sample.made.theme.word.as_ref().filter(|it| it.spelling == Spelling::Straight)
    {
        marks.extend(word.cells.iter().copied().map(Mark::Shaded));
    }
    marks
}

pub fn solved(sample: &Sample) -> BTreeSet<Mark> {
    if sample.genre.is_a_picture() {
        return picture::solved(sample);
    }
    let (mut marks, written) = (blank(sample), sample.written_cells());
    for cell in sample.clues().size().cells() {
        let digit = sample.solution().digit(cell);
        // The answers stand out, and the givens recede.
        let answer = Mark::Bold(cell, Spot::Middle, digit.to_string());
        if digit != 0 && written.iter().all(|given| given.0 != cell) {
            marks.insert(answer);
        } else if digit != 0 {
            assert!(marks.remove(&answer));
            marks.insert(Mark::Light(cell, Spot::Middle, digit.to_string()));
        }
    }
    for edge in edges(sample.solution()) {
        marks.extend([Mark::Line(edge), Mark::Wall(edge)]);
    }
    // Beside a loop that is as black as they are, clues recede too.
    for &(cell, clue) in written.iter().filter(|_| !edges(sample.solution()).is_empty()) {
        assert!(marks.remove(&Mark::Bold(cell, Spot::Middle, clue.to_string())));
        marks.insert(Mark::Light(cell, Spot::Middle, clue.to_string()));
    }
    // So do the sums of dashed cages.
    for cage in sample.json["cages"].as_array().into_iter().flatten() {
        let (first, sum) = (cells(cage)[0], cage["sum"].to_string());
        if marks.remove(&Mark::Bold(first, Spot::TopLeft, sum.clone())) {
            marks.insert(Mark::Light(first, Spot::TopLeft, sum));
        }
    }
    marks.extend(links(sample.solution()).into_iter().map(Mark::Link));
    if sample.request.picture.is_some() {
        marks.extend(links(sample.solution()).into_iter().map(Mark::Outline));
        marks.extend(sample.solution().enclosed().into_iter().map(Mark::Shaded));
    }
    marks
}

/// In a grid of digits, a letter stands for a number above 9.
fn written((cell, mark): (Cell, char), sample: &Sample) -> Mark {
    let number = mark.to_digit(17).filter(|_| matches!(sample.solution(), Solution::Digits { .. }));
    let text = number.map_or(mark.to_string(), |number| number.to_string());
    if mark == '#' { Mark::Shaded(cell) } else { Mark::Bold(cell, Spot::Middle, text) }
}

fn cells(group: &Value) -> Vec<Cell> {
    let pairs: Vec<[usize; 2]> = serde_json::from_value(group["cells"].clone()).unwrap();
    pairs.into_iter().map(|[row, column]| Cell::new(row, column)).collect()
}

fn sign(pair: &Value) -> Mark {
    let pair: [[usize; 2]; 2] = serde_json::from_value(pair.clone()).unwrap();
    Mark::Less(pair.map(|[row, column]| Cell::new(row, column)))
}

fn target(cage: &Value) -> Mark {
    let sign = match cage["op"].as_str().unwrap() {
        "+" => "+",
        "-" => "−",
        "*" => "×",
        "/" => "÷",
        _ => "",
    };
    let first = cells(cage).into_iter().min().unwrap();
    Mark::Bold(first, Spot::TopLeft, format!("{}{sign}", cage["target"]))
}

/// Its sum, and dashes wherever it ends.
fn dashed_cage(cage: &Value) -> Vec<Mark> {
    let cells = cells(cage);
    let mut marks = vec![Mark::Bold(cells[0], Spot::TopLeft, cage["sum"].to_string())];
    for &cell in &cells {
        let ends = sides(cell).into_iter().filter(|side| !cells.contains(&side.0));
        marks.extend(ends.map(|side| Mark::Dashed(cell, side.1)));
    }
    marks
}

/// The sum in the block before a run, on the run's side of a diagonal.
fn run_sum(run: &Value) -> [Mark; 2] {
    let cells = cells(run);
    let Cell { row, column } = cells[0];
    let (block, spot) = if cells[1].row == row {
        (Cell::new(row, column - 1), Spot::TopRight)
    } else {
        (Cell::new(row - 1, column), Spot::BottomLeft)
    };
    let opposite = Cell::new(block.row + 1, block.column + 1);
    [Mark::Bold(block, spot, run["sum"].to_string()), Mark::Line([block, opposite])]
}

/// Each cell's box. They are as square as can be, and lie flat.
fn boxes(size: GridSize) -> BTreeMap<Cell, usize> {
    let side = size.width;
    let height = (1..=side.isqrt()).rfind(|&height| side.is_multiple_of(height)).unwrap();
    let number = |cell: Cell| cell.row / height * side + cell.column / (side / height);
    size.cells().map(|cell| (cell, number(cell))).collect()
}
