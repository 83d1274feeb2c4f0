//! Our Nonograms beside published ones of the same size: ink, runs and levels.

use std::error::Error;
use std::path::Path;

use puzzlebook::Puzzle;
use serde_json::Value;

use crate::common::{generate, percentile, table};

const SAMPLE: usize = 100;

pub fn compare(folder: &Path) -> Result<(), Box<dyn Error>> {
    let reports = puzzlebook::check(&std::fs::read_to_string(folder.join("nonogram.jsonl"))?)?;
    let columns = ["Filled", "Runs in a line", "Runs of 1", "Empty lines", "Mirrored"];
    table(
        &[&["Nonograms", "Puzzles"], &columns[..], &["Medium or above", "Median score"]].concat(),
    );
    for side in [10, 15, 20] {
        let theirs = reports.iter().filter_map(|report| report.puzzle());
        print_row(&format!("{side}×{side}, theirs"), side, &mut theirs.cloned())?;
        for (name, keys) in [("ours", ""), ("ours at `medium`", ", difficulty: medium")] {
            let count = if keys.is_empty() && side > 10 { SAMPLE } else { SAMPLE / 4 };
            let ours =
                generate(&format!("genre: nonogram, size: {side}, count: {count}{keys}"), 1)?;
            print_row(&format!("{side}×{side}, {name}"), side, &mut ours.into_iter())?;
        }
    }
    Ok(())
}

fn print_row(
    name: &str,
    side: usize,
    puzzles: &mut dyn Iterator<Item = Puzzle>,
) -> serde_json::Result<()> {
    let (mut lines, mut scores, mut mirrored, mut harder) = (Vec::new(), Vec::new(), 0, 0);
    for puzzle in puzzles {
        let object: Value = serde_json::from_str(&puzzle.to_json())?;
        let lists = |value: &Value| serde_json::from_value::<Vec<Vec<usize>>>(value.clone());
        let (rows, columns) = (lists(&object["row_runs"])?, lists(&object["column_runs"])?);
        if (rows.len(), columns.len()) == (side, side) {
            let grid = lists(&object["solution"]["grid"])?;
            mirrored += usize::from(grid.iter().all(|row| row.iter().eq(row.iter().rev())));
            harder +=
                usize::from(!crate::LEVELS[..2].iter().any(|it| object["grade"]["level"] == *it));
            lines.extend(rows.into_iter().chain(columns));
            scores.push(puzzle.score());
        }
    }
    let (runs, count) = (lines.concat(), scores.len());
    let percent = |part: usize, whole: usize| format!("{:.0}%", 100.0 * part as f64 / whole as f64);
    let cells = [
        percent(runs.iter().sum(), side * lines.len()),
        format!("{:.1}", runs.len() as f64 / lines.len() as f64),
        percent(runs.iter().filter(|&&run| run == 1).count(), runs.len()),
        percent(lines.iter().filter(|line| line.is_empty()).count(), lines.len()),
        percent(mirrored, count),
        percent(harder, count),
    ];
    println!("| {name} | {count} | {} | {:.0} |", cells.join(" | "), percentile(&scores, 50));
    Ok(())
}
