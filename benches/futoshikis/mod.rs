//! Our Futoshikis beside published ones of the same size: givens, signs and chains.

use std::error::Error;
use std::path::Path;

use serde_json::Value;

use crate::common::{generate, percentile, table};

pub fn compare(folder: &Path) -> Result<(), Box<dyn Error>> {
    let reports = puzzlebook::check(&std::fs::read_to_string(folder.join("futoshiki.jsonl"))?)?;
    let theirs = reports.iter().filter_map(|report| report.puzzle().map(|it| it.to_json()));
    let theirs = theirs.map(|it| serde_json::from_str(&it)).collect::<Result<Vec<Value>, _>>()?;
    let columns = ["Givens: 10th, 50th, 90th", "Signs", "In a chain", "Difference at a sign"];
    table(&[&["Futoshiki", "Puzzles"], &columns[..], &["Median score"]].concat());
    for (side, level) in [(5, "easy"), (6, "easy"), (6, "medium"), (7, "easy"), (9, "medium")] {
        let section = format!("genre: futoshiki, size: {side}, difficulty: {level}, count: 100");
        let ours = generate(&section, 1)?.into_iter().map(|it| serde_json::from_str(&it.to_json()));
        let is_alike =
            |it: &&Value| it["grade"]["level"] == level && list(&it["rows"]).len() == side;
        let alike: Vec<Value> = theirs.iter().filter(is_alike).cloned().collect();
        print_row(&format!("{side}×{side} {level}, theirs"), &alike);
        print_row("ours", &ours.collect::<Result<Vec<Value>, _>>()?);
    }
    Ok(())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn print_row(name: &str, puzzles: &[Value]) {
    if puzzles.is_empty() {
        return;
    }
    let spread = |of: &dyn Fn(&Value) -> usize| {
        let counts: Vec<f64> = puzzles.iter().map(|puzzle| of(puzzle) as f64).collect();
        [10, 50, 90].map(|percent| percentile(&counts, percent).to_string()).join(", ")
    };
    let givens = spread(&|it| it["rows"].to_string().matches(char::is_numeric).count());
    let signs = spread(&|it| list(&it["less"]).len());
    let (mut count, mut chained, mut difference) = (0.0, 0.0, 0.0);
    for puzzle in puzzles {
        let digit = |cell: &Value| {
            let [row, column] = [0, 1].map(|axis| cell[axis].as_u64().unwrap_or(0) as usize);
            puzzle["solution"]["grid"][row][column].as_f64().unwrap_or(0.0)
        };
        for sign in list(&puzzle["less"]) {
            let joins = |other: &Value| other[0] == sign[1] || other[1] == sign[0];
            count += 1.0;
            chained += f64::from(list(&puzzle["less"]).iter().any(joins));
            difference += digit(&sign[1]) - digit(&sign[0]);
        }
    }
    let scores: Vec<f64> = puzzles.iter().filter_map(|it| it["grade"]["score"].as_f64()).collect();
    let (chained, difference) = (100.0 * chained / count, difference / count);
    let (count, score) = (puzzles.len(), percentile(&scores, 50));
    println!(
        "| {name} | {count} | {givens} | {signs} | {chained:.0}% | {difference:.1} | {score:.0} |"
    );
}
