//! Our loops and clues beside setters': `cargo bench --bench linesweepers -- CORPUS_FOLDER`.

mod common;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::Path;

use common::{arguments, generate, percentile, table};
use puzzlebook::Puzzle;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Two thirds of the corpus have this side.
const USUAL_SIDE: usize = 10;

fn main() -> Result<()> {
    table(&[
        "Puzzles",
        "Cells on the loop",
        "Least",
        "Corners",
        "Clued cells",
        "0 to 2",
        "3 to 5",
        "6 and 7",
        "8",
    ]);
    if let Some(folder) = arguments().first() {
        let text = std::fs::read_to_string(Path::new(folder).join("linesweeper.jsonl"))?;
        let reports = puzzlebook::check(&text)?;
        let all = measures(reports.iter().filter_map(|report| report.puzzle()))?;
        row(&format!("Setters, all {}", all.len()), &all);
        let usual = Vec::from_iter(all.into_iter().filter(|it| it.area == USUAL_SIDE.pow(2)));
        row(&format!("Setters, {} of 10×10", usual.len()), &usual);
    }
    for (name, genre, side) in [
        ("Linesweeper", "linesweeper", USUAL_SIDE),
        ("Linesweeper", "linesweeper", 8),
        ("Algebraic", "algebraic-linesweeper", 7),
        ("Algebraic", "algebraic-linesweeper", 6),
    ] {
        let keys =
            format!("genre: {genre}, size: {side}, difficulty: beginner..expert, count: 200");
        row(&format!("{name} {side}×{side}"), &measures(generate(&keys, 1)?.iter())?);
    }
    Ok(())
}

struct Measure {
    area: usize,
    length: usize,
    corners: usize,
    /// The value of each clue.
    clues: Vec<usize>,
}

fn measures<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Result<Vec<Measure>> {
    let mut measures = Vec::new();
    for puzzle in puzzles {
        let mut object: Value = serde_json::from_str(&puzzle.to_json())?;
        let rows: Vec<String> = serde_json::from_value(object["rows"].take())?;
        let cells: Vec<(usize, usize)> = serde_json::from_value(object["solution"]["loop"].take())?;
        let two_apart = cells.iter().zip(cells.iter().cycle().skip(2));
        let on = BTreeSet::from_iter(&cells);
        let mut clues = Vec::new();
        for (row, marks) in rows.iter().enumerate() {
            for (column, _) in marks.chars().enumerate().filter(|&(_, mark)| mark != '.') {
                let near =
                    on.iter().filter(|at| at.0.abs_diff(row).max(at.1.abs_diff(column)) == 1);
                clues.push(near.count());
            }
        }
        measures.push(Measure {
            area: rows.iter().map(|row| row.chars().count()).sum(),
            length: cells.len(),
            corners: two_apart.filter(|(a, b)| a.0 != b.0 && a.1 != b.1).count(),
            clues,
        });
    }
    Ok(measures)
}

/// Corners are a share of the loop's cells, and values a share of the clues.
fn row(name: &str, measures: &[Measure]) {
    let total = |of: &dyn Fn(&Measure) -> usize| measures.iter().map(of).sum::<usize>() as f64;
    let (area, length) = (total(&|it| it.area), total(&|it| it.length));
    let clues = total(&|it| it.clues.len());
    let covers = Vec::from_iter(measures.iter().map(|it| it.length as f64 / it.area as f64));
    let mut shares =
        vec![length / area, percentile(&covers, 0), total(&|it| it.corners) / length, clues / area];
    for values in [0..=2, 3..=5, 6..=7, 8..=8] {
        shares.push(
            total(&|it| it.clues.iter().filter(|&value| values.contains(value)).count()) / clues,
        );
    }
    let shares = Vec::from_iter(shares.iter().map(|share| format!("{:.0}%", 100.0 * share)));
    println!("| {name} | {} |", shares.join(" | "));
}
