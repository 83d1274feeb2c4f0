//! Our Kakuros beside published ones of the same level: the pattern, the runs and their sums.

use std::error::Error;
use std::path::Path;

use serde_json::Value;

use crate::common::{generate, table};

pub fn compare(folder: &Path) -> Result<(), Box<dyn Error>> {
    let reports = puzzlebook::check(&std::fs::read_to_string(folder.join("kakuro.jsonl"))?)?;
    let theirs = reports.iter().filter_map(|report| report.puzzle().map(|it| it.to_json()));
    let theirs = theirs.map(|it| serde_json::from_str(&it)).collect::<Result<Vec<Value>, _>>()?;
    let columns = ["Half-turn symmetry", "Runs of 2, 3, 4, 5, more", "Runs with one combination"];
    table(&[&["Kakuro", "Puzzles", "White"], &columns[..], &["Score for a white cell"]].concat());
    for level in ["easy", "medium", "hard"] {
        let ours =
            generate(&format!("genre: kakuro, size: 12, difficulty: {level}, count: 50"), 1)?;
        let ours = ours.iter().map(|it| serde_json::from_str(&it.to_json()));
        let alike = theirs.iter().filter(|it| it["grade"]["level"] == level);
        print_row(&format!("{level}, theirs"), &alike.cloned().collect::<Vec<_>>());
        print_row("ours", &ours.collect::<Result<Vec<Value>, _>>()?);
    }
    Ok(())
}

fn print_row(name: &str, puzzles: &[Value]) {
    let (mut inner, mut white, mut symmetric, mut score) = (0, 0, 0, 0.0);
    let (mut lengths, mut plain) = ([0; 5], 0);
    for puzzle in puzzles {
        // Without the clue row and column.
        let rows = puzzle["rows"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let cells: String = rows.skip(1).map(|row| &row[1..]).collect();
        (inner, white) = (inner + cells.len(), white + cells.matches('.').count());
        symmetric += usize::from(cells.chars().eq(cells.chars().rev()));
        score += puzzle["grade"]["score"].as_f64().unwrap_or(0.0);
        for run in puzzle["runs"].as_array().into_iter().flatten() {
            let length = run["cells"].as_array().map_or(0, Vec::len);
            let sum = |set: &u32| (0..9).map(|bit| (set >> bit & 1) * (bit + 1)).sum::<u32>();
            let sets = (0..512_u32).filter(|set| set.count_ones() as usize == length);
            plain += usize::from(sets.filter(|set| run["sum"] == sum(set)).count() == 1);
            lengths[length.clamp(2, 6) - 2] += 1;
        }
    }
    let percent = |part: usize, all: usize| format!("{:.0}%", 100.0 * part as f64 / all as f64);
    let (count, runs) = (puzzles.len(), lengths.iter().sum());
    let cells = [
        percent(white, inner),
        percent(symmetric, count),
        lengths.map(|part| percent(part, runs)).join(", "),
        percent(plain, runs),
    ];
    println!("| {name} | {count} | {} | {:.2} |", cells.join(" | "), score / white as f64);
}
