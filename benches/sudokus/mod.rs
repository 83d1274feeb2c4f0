//! Our Sudokus and Jigsaw Sudokus beside published ones: givens, symmetry, scores and regions.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use puzzlebook::Puzzle;
use serde_json::Value;

use crate::common::{generate, percentile, table};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAMPLE: usize = 60;

pub fn compare(folder: &Path) -> Result<()> {
    let mut jigsaws = Vec::new();
    for (file, keys) in [
        ("sudoku-times", "genre: sudoku"),
        ("sudoku16-levels", "genre: sudoku, size: 16"),
        ("jigsaw-levels", "genre: jigsaw-sudoku"),
    ] {
        let text = std::fs::read_to_string(folder.join(file).with_extension("jsonl"))?;
        let reports = puzzlebook::check(&text)?;
        let theirs = objects(reports.iter().filter_map(|report| report.puzzle()))?;
        let section = format!("{keys}, difficulty: beginner..expert, count: {}", 5 * SAMPLE);
        let ours = objects(generate(&section, 1)?.iter())?;
        table(&[file, "Puzzles", "Givens: 10th, 50th, 90th", "Half-turn symmetry", "Median score"]);
        for level in crate::LEVELS.into_iter().chain(["guessing"]) {
            for (maker, puzzles) in [("theirs", &theirs), ("ours", &ours)] {
                let of_level = puzzles.iter().filter(|puzzle| puzzle["grade"]["level"] == level);
                print_givens(&format!("{level}, {maker}"), &of_level.collect::<Vec<_>>());
            }
        }
        jigsaws = vec![("theirs", theirs), ("ours", ours)];
    }
    table(&["Regions", "Mean perimeter", "Dead ends", "Longest side", "6 or longer", "Rectangles"]);
    jigsaws.iter().for_each(|(maker, puzzles)| print_regions(maker, puzzles));
    Ok(())
}

fn objects<P: std::borrow::Borrow<Puzzle>>(puzzles: impl Iterator<Item = P>) -> Result<Vec<Value>> {
    puzzles.map(|puzzle| Ok(serde_json::from_str(&puzzle.borrow().to_json())?)).collect()
}

fn marks(rows: &Value) -> Vec<u8> {
    rows.as_array().into_iter().flatten().filter_map(Value::as_str).flat_map(str::bytes).collect()
}

fn print_givens(name: &str, puzzles: &[&Value]) {
    if puzzles.is_empty() {
        return;
    }
    let is_given = |puzzle: &&Value| marks(&puzzle["rows"]).iter().map(|&it| it != b'.').collect();
    let patterns: Vec<Vec<bool>> = puzzles.iter().map(is_given).collect();
    let counts: Vec<f64> =
        patterns.iter().map(|cells| cells.iter().filter(|&&given| given).count() as f64).collect();
    let givens = [10, 50, 90].map(|percent| percentile(&counts, percent).to_string()).join(", ");
    let symmetric = patterns.iter().filter(|cells| cells.iter().eq(cells.iter().rev())).count();
    let scores: Vec<f64> = puzzles.iter().filter_map(|it| it["grade"]["score"].as_f64()).collect();
    let (count, score) = (puzzles.len(), percentile(&scores, 50));
    println!("| {name} | {count} | {givens} | {}% | {score:.0} |", 100 * symmetric / count);
}

fn print_regions(name: &str, puzzles: &[Value]) {
    let mut measures = Vec::new();
    for puzzle in puzzles {
        let (names, mut regions) = (marks(&puzzle["regions"]), BTreeMap::<u8, Vec<_>>::new());
        let side = names.len().isqrt();
        for (cell, name) in names.into_iter().enumerate() {
            regions.entry(name).or_default().push([cell / side, cell % side]);
        }
        measures.extend(regions.values().map(|cells| measure(cells)));
    }
    let mean =
        |at: usize| measures.iter().map(|it| it[at]).sum::<usize>() as f64 / measures.len() as f64;
    let [perimeter, ends, longest, long, rectangles] = [0, 1, 2, 3, 4].map(mean);
    let (long, rectangles) = (100.0 * long, 100.0 * rectangles);
    println!(
        "| {name} | {perimeter:.1} | {ends:.1} | {longest:.1} | {long:.0}% | {rectangles:.0}% |"
    );
}

/// One region's value for each column of the table.
fn measure(cells: &[[usize; 2]]) -> [usize; 5] {
    let touch = |a: &[usize; 2], b: &[usize; 2]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1;
    let neighbours = cells.iter().map(|cell| cells.iter().filter(|it| touch(cell, it)).count());
    let [height, width] = [0, 1].map(|axis| {
        let places = cells.iter().map(|cell| cell[axis]);
        1 + places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
    });
    [
        neighbours.clone().map(|count| 4 - count).sum(),
        neighbours.filter(|&count| count == 1).count(),
        height.max(width),
        usize::from(height.max(width) >= 6),
        usize::from(height * width == cells.len()),
    ]
}
